"""Lets a Ship Builder file be named wherever a design can. It implements `design.foreign_formats.ForeignFormat`."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from ftsheet.design.documents import JSON
from ftsheet.design.model import Design, Document
from ftsheet.exchange.shipbuilder.prices import explain_stored_totals
from ftsheet.exchange.shipbuilder.reader import files
from ftsheet.exchange.shipbuilder.reader.documents import to_documents
from ftsheet.messages.problems import Problem


class _ShipBuilderFormat:
    def read_documents(self, path: Path, text: str) -> list[Document]:
        if path.suffix.lower() != JSON and not files.looks_like_builder_text(text):
            return []
        nodes = files.parse_text(text, str(path))
        if files.is_ftsheet_document(nodes[0]):
            return []
        entries = files.read_entries(nodes, files.name_after_file(path))
        return to_documents(entries, path.stem, os.path.realpath(path))

    def explain_stated_totals(self, design: Design, computed: Mapping[str, float]) -> Iterator[Problem]:
        return explain_stored_totals(design, computed)


HOOKS = _ShipBuilderFormat()
