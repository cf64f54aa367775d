"""A design with something added, for `worth`. The ship is made no larger, so that nothing else about it changes."""

import re

from ftsheet.construction.ship import Ship, build, require_costed
from ftsheet.lab.sides import Side
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, errors_in, refuse
from ftsheet.rules.fitting import fit
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag

_ARMOUR = re.compile(r"armou?r[- ]?([0-9]{1,4})", re.IGNORECASE)
_SEPARATOR = re.compile(r";|\s\+\s")


def name_armour(boxes: int) -> str:
    """Return the text that adds so many boxes of armour, which is empty for none."""
    return f"armour-{boxes}" if boxes else ""


def add_systems(side: Side, text: str) -> Side:
    """Return a side of one ship with more aboard: short forms with `;` between them, where `armour-N` is N boxes."""
    if not text:
        return side
    (vessel,) = side.vessels
    design = vessel.ship.design._replace(stated={})
    for part in map(str.strip, _SEPARATOR.split(text)):
        if boxes := _ARMOUR.fullmatch(part):
            innermost, *outer = design.armour or (0,)
            design = design._replace(armour=(innermost + int(boxes[1]), *outer))
            continue
        system = fit(parse_short_form(part, design.catalogue), design.catalogue, design.origin.place)
        if any(map(system.tagged, (Tag.BY_KEY, Tag.CORE, Tag.IN_PLAY, Tag.SMALL_CRAFT))):
            raise refuse("not-fitted", f"{quote(part)} cannot be added to a ship; name a weapon, a shield or the like")
        if system.spec.stowed:
            design = design._replace(craft=(*design.craft, system))
        else:
            design = design._replace(systems=(*design.systems, system))
    ship = require_costed(build(design))
    _refuse_new_faults(vessel.ship, ship, text)
    return side._replace(vessels=(vessel._replace(ship=ship),))


def _refuse_new_faults(before: Ship, after: Ship, text: str) -> None:
    """Refuse an addition that could not work as it is written, such as a launcher with no magazine."""
    known = {"over-mass", *(problem.code for problem in errors_in(before.problems))}
    faults = [problem for problem in errors_in(after.problems) if problem.code not in known]
    if faults:
        raise InputError(
            *(each._replace(message=f"with {quote(text)}: " + each.message, place=None) for each in faults)
        )
