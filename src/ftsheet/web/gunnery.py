"""The choices that a volley offers: arcs, weapons and range bands. Each is found by asking the rules."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.craft.fire_at_craft import CraftVolley
from ftsheet.combat.fire.answers import battery_for
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.volley import Volley, bands, controls_needed
from ftsheet.combat.weapons.bearing import as_it_bears
from ftsheet.combat.weapons.fittings import counted_name, read_in_play, settings_to_choose
from ftsheet.messages.reasons import Reason
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag
from ftsheet.web.forms import Answer

_COMMON = (
    *("B1", "B2", "B3", "B4", "P-torp", "Needle", "SMP", "SML", "Fighters"),
    *("K1", "K2", "K3", "K4", "K5", "MKP"),
)
_MANY_WEAPONS = 20
_PROBED = [Fraction(half, 2) for half in range(1, 2 * 120 + 1)]


class Span(NamedTuple):
    """Ranges over `near` and up to `far`, at all of which the same dice are rolled."""

    near: Number
    far: Number | None
    dice: int
    is_ceiling: bool = False
    """Some of the dice will lack a fire control."""

    @property
    def label(self) -> str:
        if self.far is None:
            return f"over {float(self.near):g}" if self.near else "any"
        return f"{float(self.near):g}–{float(self.far):g}"

    @property
    def middle(self) -> Number:
        return self.near + 1 if self.far is None else Fraction(self.near + self.far, 2)

    def holds(self, near: Number, far: Number | None) -> bool:
        """A range is the span from itself to itself."""
        if near == far:
            return (self.near < near or near == self.near == 0) and (self.far is None or near <= self.far)
        return self.near <= near and (self.far is None or (far is not None and far <= self.far))


def common_weapons(catalogue: Catalogue) -> list[Answer]:
    return [{"form": form, "name": counted_name(read_in_play(form, catalogue))} for form in _COMMON]


def arcs_of(table: ShipSource, firer: str) -> list[Answer]:
    ship = table.ship(firer)
    weapons = [system for system in ship.systems if system.spec.weapon and not system.tagged(Tag.POINT_DEFENCE)]
    sets = {arcs.set_of(weapon.arcs[0]) for weapon in weapons if 0 < len(weapon.arcs) < 6}
    return [
        {
            "name": name,
            # Only a bearing means the same to both sets of arcs.
            "arc": str(arcs.CENTRE[name]) if len(sets) > 1 else name,
            "bearing": arcs.CENTRE[name],
            "bears": any(
                not isinstance(as_it_bears(w, arcs.CENTRE[name], ship.design.catalogue), Reason) for w in weapons
            ),
        }
        for name in (arcs.BROADSIDE if sets == {arcs.BROADSIDE} else arcs.STANDARD)
    ]


def settings_of(table: ShipSource, firer: str) -> list[str]:
    ship = table.ship(firer)
    weapons = [system for system in ship.systems if system.spec.weapon and not ship.boats]
    return list(dict.fromkeys(name for weapon in weapons for name in settings_to_choose(weapon, ship.design.catalogue)))


def chosen_battery(
    fire: FireQuestion, target: TargetQuestion, table: ShipSource, counts: Mapping[str, int], *, at_craft: bool
) -> tuple[Battery, list[Answer]]:
    """The battery with so many of each weapon as `counts` says, and all that could fire.

    Unless it is counted, a weapon fires as it would for `resolve --from`.
    """

    def battery_of(question: FireQuestion) -> Battery:
        return battery_for(question, target, table, at_craft=at_craft)

    battery = battery_of(fire)
    if not fire.firer:
        return battery, []
    usual, offered = _tally(battery.weapons), _tally(battery.weapons)
    waiting = dict.fromkeys(unfired.weapon.type for unfired in battery.unfired if unfired.needs == "also")
    unable = []
    for kind in waiting:
        alone = battery_of(fire._replace(weapons=[kind]))
        offered |= _tally(alone.weapons)
        unable += alone.unfired
    wanted = {key: min(most, counts.get(key, usual.get(key, 0))) for key, most in offered.items()}
    if also := [kind for kind in waiting if any(n for key, n in wanted.items() if key.startswith(f"{kind}:"))]:
        battery = battery_of(fire._replace(also=also))
    battery.weapons = list(_limited(battery.weapons, dict(wanted)))
    unfired = [each for each in (*battery.unfired, *unable) if each.needs != "also"]
    battery.unfired = list({(each.name, each.reason): each for each in unfired}.values()) if unable else unfired
    return battery, [
        {"key": key, "name": key.partition(":")[2], "firing": wanted[key], "of": n} for key, n in offered.items()
    ]


def spans_at_ship(battery: Battery, target: Target) -> list[Span]:
    """Sharing out too few fire controls takes odds at every range. Where that is slow, the dice are all counted."""
    firecons = battery.firecons
    if not firecons or not (target.shield.rolls or sum(weapon.number for weapon in battery.weapons) > _MANY_WEAPONS):
        return [Span(near, far, volley.first_dice) for near, far, volley in bands(battery, target)]
    unlimited = copy(battery)
    unlimited.firecons = None
    return [
        Span(near, far, volley.first_dice, len(controls_needed(volley.weapons)) > firecons)
        for near, far, volley in bands(unlimited, target)
    ]


def idle_keys(volley: Volley | CraftVolley) -> set[str]:
    """The weapons of which none fires, for all that they were chosen."""
    return {_key(unfired.weapon) for unfired in volley.unfired} - {_key(weapon) for weapon in volley.weapons}


def spans_at_craft(volley_at: Callable[[Number], CraftVolley]) -> list[Span]:
    """Fire at craft has no table of bands, so every half unit of range is tried."""

    def dice_at(distance: Number) -> list[object]:
        volley = volley_at(distance)
        return [*volley.hitting, *volley.killing]

    spans = []
    for dice, run in groupby(_PROBED, dice_at):
        distances = list(run)
        far = None if distances[-1] == _PROBED[-1] else distances[-1]
        spans += [Span(distances[0] - _PROBED[0], far, len(dice))] * bool(dice)
    return spans


def _key(weapon: Fitting) -> str:
    return f"{weapon.type}:{counted_name(weapon._replace(number=1))} {weapon.bearing}".strip()


def _tally(weapons: list[Fitting]) -> dict[str, int]:
    tally: dict[str, int] = {}
    for weapon in weapons:
        tally[_key(weapon)] = tally.get(_key(weapon), 0) + weapon.number
    return tally


def _limited(weapons: list[Fitting], left: dict[str, int]) -> Iterator[Fitting]:
    for weapon in weapons:
        if number := min(weapon.number, left.get(_key(weapon), 0)):
            left[_key(weapon)] -= number
            yield weapon._replace(number=number)
