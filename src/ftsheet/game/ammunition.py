"""Which weapons have something to fire, and what firing them spends."""

from collections.abc import Iterable

from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.construction.units import Unit
from ftsheet.game.combatant import Combatant
from ftsheet.game.standing import as_it_stands, is_spent, is_wrecked, singly, unit_ids
from ftsheet.messages.english import listing
from ftsheet.messages.problems import refuse
from ftsheet.messages.reasons import Reason
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag


def ready(ship: Combatant, weapons: list[Fitting], notes: list[str]) -> tuple[list[Fitting], list[UnfiredWeapon]]:
    if reason := silenced(ship):
        return [], [UnfiredWeapon(weapon, Reason("silenced", reason)) for weapon in weapons]
    able, unfired, taken = [], _out_of_action(ship), set(ship.marks)
    for weapon in weapons:
        number = weapon.number
        if _is_fed(ship, weapon):
            rounds = _rounds_for(ship, weapon, taken)[:number]
            taken.update(rounds)
            number = len(rounds)
        able += [weapon._replace(number=number)] * bool(number)
        unfired += [
            UnfiredWeapon(weapon._replace(number=weapon.number - number), Reason("no-ammunition", "no ammunition"))
        ] * (number < weapon.number)
    if ship.listed("checks"):
        notes.append(f"{ship.title} has a threshold check to make.")
    return able, unfired


def silenced(ship: Combatant) -> str:
    """Why it cannot fire at all."""
    if ship.lost(Tag.LASTING_ON_SIX):
        return "the ship is out of control"
    if set(ship.lost(Tag.EXPLODES)) & set(ship.lost(Tag.CORE)) & set(ship.listed("for_good")):
        return "its power core is dumped"
    return "no endurance" if ship.ship.boats and not ship.left("endurance") else ""


def spend(ship: Combatant, weapons: Iterable[Fitting]) -> list[str]:
    """Gives a reminder if any has fired before in this turn."""
    fired = singly(weapons)
    # Of like weapons, those that have not yet fired this turn go first.
    done = ship.listed("fired")
    ids = unit_ids(weapon._replace(ids=tuple(sorted(weapon.ids, key=done.__contains__))) for weapon in fired)
    for weapon, unit in zip(fired, ids, strict=True):
        ship.spend(f"{unit}.ammo", 1)
        if _is_fed(ship, weapon):
            ship.marks.update(_rounds_for(ship, weapon, ship.marks)[:1])
        if weapon.tagged(Tag.CONSUMES):
            ship.spend("hull", 1, from_end=True)
    again = dict.fromkeys(weapon.name for weapon, unit in zip(fired, ids, strict=True) if unit in done)
    if ship.ship.boats and fired and "endurance" not in done:
        ship.spend("endurance", 1)
        ids.append("endurance")
    ship.add_to("fired", filter(None, ids))
    return [f"{ship.title} had already fired this turn: {listing(again)}."] * bool(again)


def own_defences(ship: Combatant, defences: Iterable[Fitting]) -> list[Fitting]:
    """Defences as the ship carries them. One that it lacks may be a friend's, but not one that it has used up."""
    own, systems = [], as_it_stands(ship).systems
    for defence in defences:
        ids = defence.ids or tuple(unit for system in systems if system.type == defence.type for unit in system.ids)
        is_carried = any(unit.fitting.type == defence.type for unit in ship.ship.units)
        if is_carried and defence.tagged(Tag.ONE_SHOT) and len(ids) < defence.number:
            raise refuse("not-fitted", f"{ship.title} has {len(ids) or 'no'} `{defence.type}` left; name no more")
        if defence.rating and not defence.ids:
            ids = tuple(unit for s in systems if (s.type, s.rating) == (defence.type, defence.rating) for unit in s.ids)
        own += [defence._replace(ids=ids, number=min(defence.number, len(ids)))] * bool(ids)
    return own


def _out_of_action(ship: Combatant) -> list[UnfiredWeapon]:
    unfired: dict[tuple[int, str], UnfiredWeapon] = {}
    for unit in ship.ship.units:
        reason = "spent" if is_spent(ship, unit) else "knocked out" if is_wrecked(ship, unit) else ""
        if reason and unit.fitting.spec.weapon and not unit.fitting.tagged(Tag.POINT_DEFENCE):
            key = (id(unit.fitting), reason)
            unfired[key] = UnfiredWeapon(
                unit.fitting._replace(number=unfired[key].weapon.number + 1 if key in unfired else 1),
                Reason("out-of-action", reason),
            )
    return list(unfired.values())


def _is_fed(ship: Combatant, weapon: Fitting) -> bool:
    needed = ship.ship.design.catalogue.systems.get(weapon.spec.needs, {})
    return bool(weapon.ids) and needed.get("panel") == "magazines"


def _rounds_for(ship: Combatant, launcher: Fitting, taken: set[str]) -> list[str]:
    """A launcher that is not told which salvo to fire takes the plainest that is left."""
    magazines = [unit for unit in ship.ship.units if unit.fitting.type == launcher.spec.needs]
    if own := launcher.settings.get("magazine"):
        magazines = magazines[own - 1 : own]
    rounds = [pair for unit in magazines if unit.id not in ship.marks for pair in _load(unit) if pair[0] not in taken]
    wanted = [(mark, icon) for mark, icon in rounds if all(icon.endswith(f"-{v}") for v in launcher.variants)]
    return [mark for mark, icon in sorted(wanted, key=lambda pair: len(pair[1]))]


def _load(magazine: Unit) -> list[tuple[str, str]]:
    """Each round's id and icon, which tells its kind."""
    icons = [track.icon for track in magazine.tracks if track.mark == "ammo" for _ in range(track.length)]
    return list(zip(magazine.marks("ammo"), icons, strict=True))
