"""Writes a hardpoint design for `check --text`, and reads it back for `import`."""

from ftsheet.design.model import Design
from ftsheet.exchange.plugin_hooks import ExchangeHooks
from ftsheet.hardpoint.design import listing
from ftsheet.source.validation import validate_document


class _Hooks(ExchangeHooks):
    def list_items(self, design: Design) -> list[str]:
        return listing.write_items(validate_document(design.source.document.node, design.kind, []))

    def is_headline(self, text: str) -> bool:
        return text.startswith("Scale ") and ", Hardpoints " in text

    def read_item(self, text: str, keys: dict[str, object]) -> bool:
        return listing.read_item(text, keys)


HOOKS = _Hooks()
