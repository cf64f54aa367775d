"""Which of a ship's weapons are able to fire, and what firing them spends."""

from collections.abc import Collection, Iterable

from ftsheet.battle.ships.notes import with_added
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.construction.units import Unit
from ftsheet.messages.english import listing
from ftsheet.messages.problems import Reason, refuse
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_NO_AMMUNITION = Reason("no-ammunition", "no ammunition")


def leave_out_unloaded(ship: ShipState, weapons: list[Fitting]) -> tuple[list[Fitting], list[UnfiredWeapon]]:
    """Split weapons into those that have a shot and those that do not; the latter include all that are lost."""
    able: list[Fitting] = []
    unfired = list(ship.systems.weapons_out_of_action)
    loaded: set[str] = set()
    for weapon in weapons:
        if not _draws_on_magazine(ship, weapon):
            able.append(weapon)
            continue
        rounds = _rounds_for(ship, weapon, ship.marks | loaded)[: weapon.number]
        loaded.update(rounds)
        if rounds:
            able.append(weapon._replace(number=len(rounds)))
        if len(rounds) < weapon.number:
            unfired.append(UnfiredWeapon(weapon._replace(number=weapon.number - len(rounds)), _NO_AMMUNITION))
    return able, unfired


def why_unable_to_fire(ship: ShipState) -> str:
    """Return why a ship cannot fire at all, or an empty string if it can."""
    if ship.lost(Tag.LASTING_ON_SIX):
        return "the ship is out of control"
    for mark in ship.lost_for_good:
        if mark in ship.lost(Tag.CORE) and mark in ship.lost(Tag.EXPLODES):
            return "its power core is dumped"
    if ship.built.boats and not ship.left("endurance"):
        return "no endurance"
    return ""


def spend_shots(ship: ShipState, weapons: Iterable[Fitting]) -> list[str]:
    """Note that weapons have fired, and mark what that costs. Return a reminder if any had already fired this turn."""
    fired_before = ship.fired
    shots = _units_firing(weapons, fired_before)
    if not shots:
        return []
    for unit_id, weapon in shots:
        ship.mark_next(f"{unit_id}.ammo", 1)
        if _draws_on_magazine(ship, weapon):
            ship.mark(_rounds_for(ship, weapon, ship.marks)[:1])
        if weapon.tagged(Tag.CONSUMES):
            ship.mark_next("hull", 1, from_end=True)
    fired_now = [unit_id for unit_id, _ in shots if unit_id]
    if ship.built.boats and "endurance" not in fired_before:
        ship.mark_next("endurance", 1)
        fired_now.append("endurance")
        ship.is_launched = ship.is_launched or ship.entry.aboard
    ship.fired = with_added(fired_before, fired_now)
    repeated = dict.fromkeys(weapon.name for unit_id, weapon in shots if unit_id in fired_before)
    return [f"{ship.title} had already fired this turn: {listing(repeated)}."] if repeated else []


def list_own_defences(ship: ShipState, defences: Iterable[Fitting]) -> list[Fitting]:
    """Return those of some point defences that are the ship's own, with the ids of their units.

    One that the ship lacks may be a friend's and is left out, but one that it has used up is refused.
    """
    own = []
    for defence in defences:
        same_type = [system for system in ship.as_it_stands.systems if system.type == defence.type]
        ids = defence.ids or tuple(unit_id for system in same_type for unit_id in system.ids)
        is_carried = any(unit.fitting.type == defence.type for unit in ship.built.units)
        if is_carried and defence.tagged(Tag.ONE_SHOT) and len(ids) < defence.number:
            raise refuse("not-fitted", f"{ship.title} has {len(ids) or 'no'} `{defence.type}` left; name no more")
        if defence.rating and not defence.ids:
            ids = tuple(unit_id for system in same_type if system.rating == defence.rating for unit_id in system.ids)
        if ids:
            own.append(defence._replace(ids=ids, number=min(defence.number, len(ids))))
    return own


def _units_firing(weapons: Iterable[Fitting], fired_before: Collection[str]) -> list[tuple[str, Fitting]]:
    """Pair each single weapon with its unit's id, or with an empty one if the ship does not carry it.

    Of like weapons, those that have not yet fired this turn go first.
    """
    unused: dict[tuple[str, ...], list[str]] = {}
    shots = []
    for weapon in weapons:
        if weapon.ids not in unused:
            unused[weapon.ids] = sorted(weapon.ids, key=fired_before.__contains__)
        ids = unused[weapon.ids]
        for _ in range(weapon.number):
            shots.append((ids.pop(0) if ids else "", weapon))
    return shots


def _draws_on_magazine(ship: ShipState, weapon: Fitting) -> bool:
    if not weapon.spec.needs or not weapon.ids:
        return False
    return bool(ship.built.design.catalogue.systems.get(weapon.spec.needs, {}).get("panel") == "magazines")


def _rounds_for(ship: ShipState, launcher: Fitting, taken: Collection[str]) -> list[str]:
    """Return the ids of the rounds that a launcher could fire, the plainest kind first."""
    magazines = [unit for unit in ship.built.units if unit.fitting.type == launcher.spec.needs]
    if own := launcher.settings.get("magazine"):
        magazines = magazines[own - 1 : own]
    icons = {
        mark: icon
        for magazine in magazines
        if magazine.id not in ship.marks
        for mark, icon in _rounds_in(magazine).items()
        if mark not in taken and all(icon.endswith(f"-{variant}") for variant in launcher.variants)
    }
    return sorted(icons, key=lambda mark: len(icons[mark]))


def _rounds_in(magazine: Unit) -> dict[str, str]:
    """Return each round's icon, whose name ends with its kind, by the round's id."""
    icons = [track.icon for track in magazine.tracks if track.mark == "ammo" for _ in range(track.length)]
    return dict(zip(magazine.marks("ammo"), icons, strict=True))
