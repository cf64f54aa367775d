"""Whose work a book's rules and designs are."""

from ftsheet.book.model import Book
from ftsheet.construction.ship import house_rules_used

_GAME_CREDIT = "Full Thrust is by Jon Tuffley, © Ground Zero Games. Combat points values (CPV) are by Oerjan Ohlson."
_HOUSE_CREDIT = "House shields and modifications are from Noam Izenberg's Weapon/Defence Archive, or the club's own."
_EDITION_CREDITS = {"continuum": "Project Continuum is by Emerald Coast Skunkworks."}
_GROUND_CREDIT = "The rules for bases and settlements are Samuel Penn's."
_KIND_CREDITS = {
    "small-craft": "The small-craft rules are Star Ranger's.",
    "base": _GROUND_CREDIT,
    "settlement": _GROUND_CREDIT,
}


def list_credits(book: Book) -> list[str]:
    """List the sentences of credit that a book's author and designs call for."""
    classes = book.classes
    sentences = [f"This book is by {book.author}."] if book.author else []
    sentences.append(_GAME_CREDIT)
    if designers := dict.fromkeys(ship.design.credit for ship in classes if ship.design.credit):
        sentences.append(f"Designs: {'; '.join(designers)}.")
    if any(house_rules_used(ship) for ship in classes):
        sentences.append(_HOUSE_CREDIT)
    editions = {ship.design.catalogue.edition for ship in classes}
    kinds = {ship.design.kind for ship in classes}
    sentences += [credit for edition, credit in _EDITION_CREDITS.items() if edition in editions]
    sentences += dict.fromkeys(credit for kind, credit in _KIND_CREDITS.items() if kind in kinds)
    return sentences
