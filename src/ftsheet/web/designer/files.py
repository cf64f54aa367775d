"""The designer's library: listing, opening, saving and renaming files."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from ftsheet.construction.ship import build
from ftsheet.design.documents import FLEET_KINDS, JSON, Reference, documents_in
from ftsheet.design.model import Design, Document
from ftsheet.design.stock import stock_ids
from ftsheet.editing.folder import DesignFolder
from ftsheet.editing.new_documents import BARE_DOCUMENTS, copy_stock, join_with_carried
from ftsheet.exchange.importing import import_text
from ftsheet.exchange.yaml_writer import yaml_text
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, refuse
from ftsheet.web.design_index import DesignIndex, IndexEntry
from ftsheet.web.designer.drafts import MAX_CHARACTERS, title_of
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import Refusal
from ftsheet.web.words import word_for_page


def list_library(index: DesignIndex, form: Form) -> Answer:
    """Return the user's files, and the designs in them."""
    index.refresh()
    designs = [entry for entry in index.own if entry.design.origin.file not in stock_ids()]
    return {
        "folder": index.folder and index.folder.path.name,
        # A browser keeps one set of drafts for an address, which may serve another folder next time.
        "place": hashlib.sha256(bytes(index.root)).hexdigest()[:12],
        "files": [_describe_file(index, name, path) for name, path in index.files.items()],
        "designs": [_describe_own_design(index, entry) for entry in designs],
    }


def list_stock(index: DesignIndex, form: Form) -> Answer:
    """Return the stock designs and fleets. Costing them all takes a moment, for which the library need not wait."""
    fleets = [
        {"link": stock_id, "name": fleet.name, "kind": "scenario" if fleet.scenario else "fleet"}
        for stock_id, fleet in index.stock_fleets.items()
    ]
    return {"designs": _list_stock_designs(index), "fleets": fleets}


def import_pasted(form: Form) -> Answer:
    """Return a design's text for each ship of some listings, with `notes` of what was assumed or was not understood."""
    imported = import_text(form.document("text", MAX_CHARACTERS))
    return {
        "designs": [
            {
                "title": each.class_name,
                "text": join_with_carried(each, imported),
                "notes": [word_for_page(problem.message) for problem in each.problems if problem.code != "spare-mass"],
            }
            for each in imported
        ]
    }


def open_text(index: DesignIndex, form: Form) -> Answer:
    """Return the text of one of the user's files, of a copy of a stock file, or of a bare document of some kind."""
    if name := form.text("file"):
        return _open_file(index, name)
    stock_id, kind = form.text("stock"), form.text("kind") or "ship"
    if stock_id not in (None, *stock_ids()) or kind not in BARE_DOCUMENTS:
        raise refuse("not-found", f"there is no {quote(stock_id or kind)} to start from; choose one from the list")
    return {"name": None, "text": copy_stock(stock_id) if stock_id else BARE_DOCUMENTS[kind], "version": None}


def save_text(index: DesignIndex, form: Form) -> Answer:
    """Write the text over the `file` at `version`. With no version, write a new file that is named for `title`."""
    folder, text = _require_folder(index), form.document("text", MAX_CHARACTERS)
    with _refusing_changed_files():
        if version := form.text("version"):
            stored = folder.replace(form.required_text("file"), text, version)
        else:
            stored = folder.create(form.text("title") or "", text, form.text("file") or "")
    index.refresh()
    return stored._asdict()


def rename_file(index: DesignIndex, form: Form) -> Answer:
    """Name a `file` for a `title`. The files that use it are `updated`, but for those that it is still `named_in`."""
    folder, name = _require_folder(index), form.required_text("file")
    with _refusing_changed_files():
        stored = folder.rename(name, form.required_text("title"), form.required_text("version"))
    updated = folder.update_links(name, stored.name)
    index.refresh()
    texts = {other: index.text_of(path) for other, path in index.files.items() if index.has_file(path)}
    old_name = re.compile(rf"(?<![\w.-]){re.escape(Path(name).name)}")
    named_in = [other for other, text in texts.items() if stored.name != name and old_name.search(text)]
    return stored._asdict() | {"named_in": named_in, "updated": updated}


def _require_folder(index: DesignIndex) -> DesignFolder:
    if index.folder is None:
        raise Refusal(403, "this server saves no designs; download the file instead")
    return index.folder


@contextmanager
def _refusing_changed_files() -> Iterator[None]:
    try:
        yield
    except InputError as failure:
        if failure.problems[0].code == "changed":
            raise Refusal(409, failure.problems[0].message) from None
        raise


def _open_file(index: DesignIndex, name: str) -> Answer:
    if index.folder:
        index.refresh()
        return index.folder.read(name)._asdict()
    path = index.files.get(name)
    if path is None or not index.has_file(path):
        raise refuse("not-found", f"there is no file {quote(name)} here that can be read; choose one from the list")
    if path.suffix.lower() != JSON:
        return {"name": name, "text": index.text_of(path), "version": None}
    texts = [yaml_text(document.node.plain()) for document in _read_documents(index, path)]
    return {"name": None, "text": "---\n".join(texts), "version": None}


def _read_documents(index: DesignIndex, path: Path) -> list[Document]:
    """Return the documents of a file, or none if it cannot be parsed."""
    try:
        return documents_in(Reference(path), index.text_of(path)) if index.has_file(path) else []
    except InputError:
        return []


def _describe_file(index: DesignIndex, name: str, path: Path) -> Answer:
    documents = _read_documents(index, path)
    shown = next((each for each in documents if each.kind in FLEET_KINDS), documents[0] if documents else None)
    return {"file": name, "title": shown and title_of(shown), "kind": shown and shown.kind}


def _describe_own_design(index: DesignIndex, entry: IndexEntry) -> Answer:
    file = index.name_of(entry.path)
    is_alone = len(_read_documents(index, entry.path)) == 1
    link = file if is_alone else f"{file}#{entry.design.class_name}"
    return _describe_design(entry.design) | {"link": link, "file": file, "group": entry.group}


@cache
def _list_stock_designs(index: DesignIndex) -> list[Answer]:
    return [
        _describe_design(each.design) | {"link": each.id, "file": None, "group": each.group} for each in index.stock
    ]


def _describe_design(design: Design) -> Answer:
    ship = build(design)
    return {
        "name": design.class_name,
        "type": design.type,
        "kind": design.kind,
        "mass": ship.mass,
        "npv": ship.total_npv,
        "cpv": ship.total_cpv,
    }
