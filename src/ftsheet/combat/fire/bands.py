"""What a battery fires at a target from each range at which its dice differ."""

from itertools import pairwise
from typing import NamedTuple

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.volley import Volley, volley_at
from ftsheet.combat.weapons import ranges
from ftsheet.combat.weapons.dice_profile import Die
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.formula import Number, divide


class Band(NamedTuple):
    """Ranges over `near` and up to `far`, at all of which the same dice are rolled."""

    near: Number
    far: Number | None
    """None if there is no limit."""
    volley: Volley


def list_bands(battery: Battery, target: Target) -> list[Band]:
    """Return the volley for each span of ranges at which something fires, nearest first."""
    edges = sorted(possible_edges(battery, target))
    spans: list[tuple[Number, Number | None]] = [*pairwise(edges), (edges[-1], None)]
    found: list[Band] = []
    for near, far in spans:
        volley = volley_at(battery, near + 1 if far is None else divide(near + far, 2), target)
        if found and found[-1].far == near and _dice_of(found[-1].volley) == _dice_of(volley):
            found[-1] = found[-1]._replace(far=far)
        elif volley.weapons:
            found.append(Band(near, far, volley))
    return found


def volley_or_bands(battery: Battery, target: Target) -> Volley | list[Band]:
    """Return the bands of a battery's fire, or its one volley if range makes no difference."""
    found = list_bands(battery, target)
    if len(found) > 1:
        return found
    return found[0].volley if found else volley_at(battery, 0, target)


def possible_edges(battery: Battery, target: Target) -> set[Number]:
    """Return every range at which the dice might change, whatever shield the target has."""
    play = battery.catalogue.play
    edges: set[Number] = {0, play.holofield_clear_range, play.area_screen_radius}
    for weapon in battery.weapons:
        furthest, width = ranges.reach(weapon), ranges.band_width(weapon)
        if not furthest or not width:
            continue
        if furthest > ranges.MAX_BANDS * width:
            fix = advice("give ", option("range"))
            raise refuse("too-many-bands", f"{weapon.name} has over {ranges.MAX_BANDS} range bands" + fix)
        usual = ranges.band_edges(weapon) | {ranges.least_range(weapon)}
        halved = {divide(edge, 2) for edge in usual}
        against_stealth = {edge * play.stealth_factor(target.stealth) for edge in usual}
        own = usual | halved | against_stealth
        edges |= own | {edge - play.holofield_added_range for edge in own if edge > play.holofield_added_range}
    return edges


def _dice_of(volley: Volley) -> list[tuple[Die, ...]]:
    plan = volley.engagement.plan
    return [plan.first_dice(shot, plan.shield_state) for shot in plan.shots]
