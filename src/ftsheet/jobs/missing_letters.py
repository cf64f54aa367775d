"""Warns of letters that no font has, and that a PDF or a PNG would leave blank."""

from collections.abc import Iterable, Iterator

from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.typeface import Typeface
from ftsheet.messages.english import quote
from ftsheet.messages.problems import Place, Problem, warning
from ftsheet.messages.text import advice, option


def find_missing_on_sheets(typeface: Typeface, vessels: Iterable[Vessel]) -> Iterator[Problem]:
    """Yield a warning for each text on these ships' sheets that has letters which the fonts lack."""
    for vessel in vessels:
        design = vessel.ship.design
        names = vessel.name + vessel.id + vessel.squadron
        yield from find_missing_in_text(typeface, names, vessel.place or design.place_of("name"))
        by_key = {
            "class": design.class_name,
            "type": design.type,
            "faction": design.faction,
            "credit": design.credit,
        }
        for key, text in by_key.items():
            yield from find_missing_in_text(typeface, text, design.place_of(key))
        for system in design.systems:
            text = system.label + system.spec.name + system.spec.reminder
            yield from find_missing_in_text(typeface, text, system.place)


def find_missing_in_text(typeface: Typeface, text: str, place: Place | None) -> Iterator[Problem]:
    """Yield a warning if `text` has letters that the fonts lack."""
    if missing := typeface.missing_letters(" ".join(text.split())):
        message = f"the font lacks {quote(' '.join(sorted(missing)))}, which a PDF or PNG leaves blank"
        fix = advice("give ", option("font"), " with a TrueType file that has them")
        yield warning("missing-letters", message + fix, place)
