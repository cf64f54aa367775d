"""The quick reference's tables of weapons and point defence."""

import re
from collections.abc import Sequence

from ftsheet.book.flow import Flow
from ftsheet.book.reference_tables import add_table, worded
from ftsheet.combat.fire.firepower import USUAL_TARGET, Firepower, range_edges
from ftsheet.combat.shields.base import screen_cover
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.fittings import counted_name, read_in_play
from ftsheet.combat.weapons.point_defence import KINDS, kill_dice, kinds_in
from ftsheet.construction.ship import Ship
from ftsheet.dice.rolling import FACES
from ftsheet.messages.english import capitalised, listing, tenths
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.rules.formula import Number, evaluate
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import POINT_DEFENCE_RANGE
from ftsheet.sheet.extras import ship_weapons, weapon_name, with_craft
from ftsheet.sheet.systems import BOAT_NAMES

_ARMOUR = {
    "plain": "Armour first",
    "reroll": "Armour first; re-rolls skip a layer",
    "half": "Half to armour, half to hull",
    "split": "Half to a layer, half to the next",
    "pierce": "1 a layer, the rest to hull",
    "bypass": "All to hull",
}
_ADVANCED = {
    False: "no effect",
    True: "as any screen",
    "table": "as for a beam",
    "modifier": "−1 a level",
    "less": "−1 a level on each damage die",
    "negate": "a level stops the top face",
    "doubling": "doubles on 1 less a level",
    "stop": "stops it",
}

Armed = list[tuple[Fitting, Catalogue]]


def fleet_weapons(classes: Sequence[Ship]) -> Armed:
    """Each kind once. A gunboat's weapon is left out if a ship has the same."""
    found = [(_as_it_rolls(w, s.design.catalogue), s.design.catalogue) for s in classes for w in ship_weapons(s)]
    on_ships = {weapon.name for weapon, _ in found if not weapon.as_weapon.on_gunboat}
    by_name = {weapon_name(w): (w, c) for w, c in found if not (w.as_weapon.on_gunboat and w.name in on_ships)}
    types = list(dict.fromkeys(weapon.type for weapon, _ in by_name.values()))
    return sorted(
        by_name.values(), key=lambda pair: (bool(pair[0].spec.stowed), types.index(pair[0].type), pair[0].rating)
    )


def _as_it_rolls(system: Fitting, catalogue: Catalogue) -> Fitting:
    """A wing without what changes none of its own dice, such as speed, so that like wings share a row."""
    if system.spec.stowed != "fighters":
        return system
    variants = catalogue.systems[system.type].get("variants", {})
    flags = tuple(name for name in system.variants if variants[name].keys() & {"weapon", "point_defence", "rating"})
    return fit(SystemRequest(system.type, flags=flags), catalogue)


def add_ranges(flow: Flow, weapons: Armed, firepower: Firepower) -> None:
    """Too many ranges for the width go on into a further table."""
    edges: list[Number] = range_edges(weapon for weapon, _ in weapons) or [6]
    across = max(1, int((flow.width - 45) / 14))
    note = "What to roll (3d is three dice; 4+ is to hit), and the mean damage with no screen or point defence."
    note += " 4+, 3d is to hit and then three dice." * any(
        weapon.as_weapon.beam_dice is not None for weapon, _ in weapons
    )
    for start in range(0, len(edges), across):
        ranges = edges[start : start + across]
        effects = {weapon_name(w): [firepower.effect(w, edge, c) for edge in ranges] for w, c in weapons}
        rows = [
            [name, *(f"{e.roll} ({tenths(e.mean)})" if e else "–" for e in found)]
            for name, found in effects.items()
            if any(found)
        ]
        title = f"Weapons beyond {float(edges[start - 1]):g} mu" if start else "Weapons by range"
        if rows:
            add_table(
                flow, title, ["Up to (mu)", *(f"{float(edge):g}" for edge in ranges)], rows, note=note * (not start)
            )


def add_faces(flow: Flow, weapons: Armed) -> None:
    """Weapons whose dice read alike share a row."""
    rows: dict[tuple[str, ...], list[str]] = {}
    has_advanced = any("advanced" in c.whole.systems["screen"].get("variants", ()) for _, c in weapons)
    for weapon, catalogue in weapons:
        readings = []
        for level in range(3):
            cover, aimed = screen_cover(weapon, level), weapon._replace(facts=USUAL_TARGET)
            profile = dice_profile.profile_for(aimed, 1, cover, rerolls="no-rerolls" not in catalogue.chosen)
            die = dice_profile.opening_die(profile)
            later = [follow for face in FACES for follow in dice_profile.read(die, face).follow if die.step == "hit"]
            readings.append(
                "On a hit, " * bool(later) + worded(dice_profile.die_request(later[0] if later else die, ""))
            )
            if die.step == "hit" and not later:
                readings[-1] = f"On a hit, {profile.damage}"
            elif die.step == "score" and profile.damage == dice_profile.A_DIE:
                each = worded(dice_profile.die_request(die._replace(step="damage"), ""))
                readings[-1] += f"; each hit {f'{profile.damage_dice} dice' if profile.damage_dice > 1 else each}"
        readings[1:] = ["same" if reading == readings[0] else reading for reading in readings[1:]]
        rule = weapon.as_weapon
        readings += [_ADVANCED[True if rule.screens else rule.advanced_screens]] * has_advanced
        name = weapon_name(weapon._replace(rating=0)) if weapon.tagged(Tag.POWERED) else weapon_name(weapon)
        rows.setdefault(
            (*readings, f"{profile.tally}s; no damage" if profile.tally else _ARMOUR[profile.mode]), []
        ).append(name.removesuffix(", 0 power"))
    heads = ["Weapon", "No screen", "Level-1 screen", "Level-2 screen", *["Advanced"] * has_advanced, "Against armour"]
    note = "A re-roll is read as if there were no screen." + " Level 3 allows no re-roll." * has_advanced
    add_table(flow, "What each die does", heads, _named(rows), words=len(heads), note=note)


def add_gunboats(flow: Flow, classes: Sequence[Ship]) -> None:
    loads = {
        boat: listing(counted_name(read_in_play(form, ship.design.catalogue)) for form in forms)
        for ship in classes
        for squadron in ship.design.craft
        for boat, forms in squadron.spec.armament
        if squadron.settings[boat]
    }
    if loads:
        rows = [[BOAT_NAMES.get(boat, boat.capitalize()), load] for boat, load in loads.items()]
        note = "They fire to 12 mu at most, with no fire control. A ship's weapon kills one with each hit."
        add_table(flow, "Gunboats", ["Boat", "Carries"], rows, words=2, note=note)


def add_point_defence(flow: Flow, classes: Sequence[Ship]) -> None:
    """Defences that roll alike share a row."""
    kinds = max((kinds_in(ship.design.catalogue.in_force) for ship in classes), key=len)[:7]
    rows: dict[tuple[str, ...], list[str]] = {}
    for ship in classes:
        options = ship.design.catalogue.in_force
        for system in (system for system in with_craft(ship) if system.spec.point_defence):
            defence = _as_it_rolls(system, ship.design.catalogue)._replace(number=1, size="")
            hands = [kill_dice(defence, kind, options) for kind in kinds]
            readings = (_dice(defence, options), *(worded(hand[0].request) if hand else "–" for hand in hands))
            rows.setdefault(readings, []).append(defence.name)
    if rows:
        heads = ["Kills against", "Dice", *(KINDS[kind].removeprefix("a ").capitalize() for kind in kinds)]
        add_table(flow, "Point defence", heads, _named(rows), words=len(heads))


def _dice(defence: Fitting, options: frozenset[str]) -> str:
    """How many it rolls, and how far if it reaches past the usual 6 mu."""
    if defence.spec.stowed:
        return "1 each"
    reach = evaluate(defence.as_point_defence.range, defence.values)
    near, far = (max(len(kill_dice(defence, kind, options, at)) for kind in KINDS) for at in (0, reach))
    if reach <= POINT_DEFENCE_RANGE:
        return str(near)
    return f"{near} within {POINT_DEFENCE_RANGE} mu; " * (near != far) + f"{far} within {float(reach):g} mu"


def _named(rows: dict[tuple[str, ...], list[str]]) -> list[list[str]]:
    """Each row after its names. Where all the classes and forms of a weapon share a row, they share one name."""
    families: dict[str, set[str]] = {}
    for name in (name for names in rows.values() for name in names):
        families.setdefault(_family(name), set()).add(name)

    def shortest(name: str, row: list[str]) -> str:
        family = families[_family(name)]
        return _family(name) if len(family) > 1 and family.issubset(row) else name

    return [[listing(dict.fromkeys(shortest(n, names) for n in names)), *cells] for cells, names in rows.items()]


def _family(name: str) -> str:
    bare = re.sub(r"^Class-[0-9]+ | \(.*\)$|, .*$", "", name)
    return capitalised(bare)
