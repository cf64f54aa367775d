"""The words under a roster: the house rules that its ships use, and whose work the rules and designs are."""

from ftsheet.book.flow import Flow
from ftsheet.book.model import Book
from ftsheet.construction.price_list import house_rule_names
from ftsheet.messages.english import listing
from ftsheet.sheet.pen import DETAIL_SIZE

_GAP_ABOVE = 4

_GAME_CREDIT = "Full Thrust is by Jon Tuffley, © Ground Zero Games. Combat points values (CPV) are by Oerjan Ohlson."
_HOUSE_CREDIT = "House shields and modifications are from Noam Izenberg's Weapon/Defence Archive, or the club's own."
_EDITION_CREDITS = {"continuum": "Project Continuum is by Emerald Coast Skunkworks."}
_GROUND_CREDIT = "The rules for bases and settlements are Samuel Penn's."
_KIND_CREDITS = {
    "small-craft": "The small-craft rules are Star Ranger's.",
    "base": _GROUND_CREDIT,
    "settlement": _GROUND_CREDIT,
}


def add_credits(flow: Flow, book: Book, *, for_play: bool) -> None:
    """Add the credits that a book's designs call for. A book `for_play` first lists its house rules."""
    classes = book.classes
    house_rules = list(dict.fromkeys(name for ship in classes for name in house_rule_names(ship)))
    if house_rules and for_play:
        flow.add_text(f"House rules to agree before play: {listing(house_rules)}.", gap=_GAP_ABOVE)

    sentences = [_GAME_CREDIT]
    if designers := dict.fromkeys(ship.design.credit for ship in classes if ship.design.credit):
        sentences.append(f"Designs: {'; '.join(designers)}.")
    if house_rules:
        sentences.append(_HOUSE_CREDIT)
    editions = {ship.design.catalogue.edition for ship in classes}
    kinds = {ship.design.kind for ship in classes}
    sentences += [credit for edition, credit in _EDITION_CREDITS.items() if edition in editions]
    sentences += dict.fromkeys(credit for kind, credit in _KIND_CREDITS.items() if kind in kinds)
    flow.add_text(" ".join(sentences), DETAIL_SIZE, flow.pen.theme.muted, _GAP_ABOVE)
