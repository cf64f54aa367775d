"""The quick reference's tables of weapons: their dice by range, what each die does, and what gunboats carry."""

from collections.abc import Iterator, Sequence

from ftsheet.book.content.table import Table
from ftsheet.book.reference.tables import (
    FleetWeapon,
    ReferenceSubject,
    RowName,
    describe_die,
    name_row,
    name_shared_rows,
)
from ftsheet.combat.fire.firepower import USUAL_TARGET, Effect, range_edges
from ftsheet.combat.shields.weapon_effects import modify_dice_by_screen
from ftsheet.combat.weapons.dice_profile import A_DIE, DiceProfile, Die, opening_die, profile_for, read
from ftsheet.combat.weapons.die_wording import describe_addition, die_request
from ftsheet.combat.weapons.fittings import counted_name, read_in_play
from ftsheet.construction.ship import Ship
from ftsheet.dice.rolling import FACES
from ftsheet.drawing.arrange import count_columns, in_chunks
from ftsheet.messages.english import listing, tenths
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.rules.formula import Number, format_number
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import ScreenEffect
from ftsheet.sheet.panels.bays import GUNBOAT_NAMES
from ftsheet.sheet.weapon_list import list_anti_ship_weapons, weapon_name

_NAME_WIDTH, _RANGE_WIDTH = 45, 14
_FALLBACK_RANGE = 6
"""In mu: the one column of a fleet whose weapons have no range bands."""
_SCREEN_LEVELS = (0, 1, 2)
_KEYS_THAT_CHANGE_DICE = {"weapon", "point_defence", "rating"}

_AGAINST_ARMOUR = {
    "plain": "Armour first",
    "reroll": "Armour first; re-rolls skip a layer",
    "half": "Half to armour, half to hull",
    "split": "Half to a layer, half to the next",
    "pierce": "1 a layer, the rest to hull",
    "bypass": "All to hull",
}
_AGAINST_ADVANCED_SCREENS: dict[ScreenEffect | bool, str] = {
    False: "no effect",
    True: "as any screen",
    "table": "as for a beam",
    "modifier": "−1 a level",
    "less": "−1 a level on each damage die",
    "negate": "each level cancels the highest face left",
    "doubling": "for doubling, one class lower a level",
    "stop": "stops it",
}


def list_fleet_weapons(classes: Sequence[Ship]) -> list[FleetWeapon]:
    """Each kind of weapon once, by type and class, with fighters last. A gunboat's is left out if a ship has it too."""
    weapons = [
        FleetWeapon(without_variants_that_roll_alike(weapon, ship.design.catalogue), ship.design.catalogue)
        for ship in classes
        for weapon in list_anti_ship_weapons(ship)
    ]
    names_on_ships = {fitting.name for fitting, _ in weapons if not fitting.as_weapon.on_gunboat}
    by_name = {
        weapon_name(weapon.fitting): weapon
        for weapon in weapons
        if not weapon.fitting.as_weapon.on_gunboat or weapon.fitting.name not in names_on_ships
    }
    types_in_order = list(dict.fromkeys(fitting.type for fitting, _ in by_name.values()))

    def order(weapon: FleetWeapon) -> tuple[bool, int, int]:
        return bool(weapon.fitting.spec.stowed), types_in_order.index(weapon.fitting.type), weapon.fitting.rating

    return sorted(by_name.values(), key=order)


def without_variants_that_roll_alike(system: Fitting, catalogue: Catalogue) -> Fitting:
    """Strip fighters of the variants that change none of their dice, such as speed, so that like ones share a row."""
    if system.spec.stowed != "fighters":
        return system
    variants = catalogue.systems[system.type].get("variants", {})
    kept = tuple(name for name in system.variants if variants[name].keys() & _KEYS_THAT_CHANGE_DICE)
    return fit(SystemRequest(system.type, flags=kept), catalogue)


def tabulate_ranges(subject: ReferenceSubject) -> Iterator[Table]:
    """Give each weapon's dice and mean damage at each range. Ranges that do not fit go on into a further table."""
    all_ranges: list[Number] = range_edges(fitting for fitting, _ in subject.weapons) or [_FALLBACK_RANGE]
    title = "Weapons by range"
    note = (
        "3d means roll three dice, and 4+ is the roll to hit. In brackets is the mean damage with no screen or"
        " point defence."
    )
    if any(fitting.as_weapon.beam_dice is not None for fitting, _ in subject.weapons):
        note += " Where both are given, roll to hit and then roll the dice."
    for ranges in in_chunks(all_ranges, count_columns(subject.width - _NAME_WIDTH, _RANGE_WIDTH)):
        rows = []
        for fitting, catalogue in subject.weapons:
            effects = [subject.firepower.effect(fitting, distance, catalogue) for distance in ranges]
            if any(effects):
                rows.append([weapon_name(fitting), *map(_describe_effect, effects)])
        if rows:
            headings = ["Up to (mu)", *map(format_number, ranges)]
            yield Table(title, headings, rows, note=note)
        title, note = f"Weapons beyond {format_number(ranges[-1])} mu", ""


def tabulate_dice(subject: ReferenceSubject) -> Iterator[Table]:
    """Give what each weapon's die does against each level of screen, and against armour. Like weapons share a row."""
    if not subject.weapons:
        return
    with_advanced = has_advanced_screens(subject)
    names_by_cells: dict[tuple[str, ...], list[RowName]] = {}
    for weapon in subject.weapons:
        cells = list_dice_cells(weapon, with_advanced=with_advanced)
        names_by_cells.setdefault(cells, []).append(name_dice_row(weapon))
    headings = ["Weapon", "No screen", "Level-1 screen", "Level-2 screen"]
    note = "A re-roll is read as if there were no screen."
    if with_advanced:
        headings.append("Advanced")
        note += " Level 3 allows no re-roll."
    headings.append("Against armour")
    rows = name_shared_rows(names_by_cells)
    yield Table("What each die does", headings, rows, word_columns=len(headings), note=note)


def tabulate_gunboats(subject: ReferenceSubject) -> Iterator[Table]:
    """Give the weapons of each kind of gunboat that the ships carry."""
    weapons_by_boat = {
        boat: listing(counted_name(read_in_play(weapon, ship.design.catalogue)) for weapon in weapons)
        for ship in subject.classes
        for squadron in ship.design.craft
        for boat, weapons in squadron.spec.armament
        if squadron.settings[boat]
    }
    if weapons_by_boat:
        rows = [[GUNBOAT_NAMES.get(boat, boat.capitalize()), weapons] for boat, weapons in weapons_by_boat.items()]
        furthest = subject.classes[0].design.catalogue.play.gunboat_range
        note = f"They fire to {furthest} mu at most, with no fire control. A ship's weapon kills one with each hit."
        yield Table("Gunboats", ["Boat", "Carries"], rows, word_columns=2, note=note)


def _describe_effect(effect: Effect | None) -> str:
    return f"{effect.roll} ({tenths(effect.mean)})" if effect else "–"


def list_screened_profiles(weapon: FleetWeapon) -> list[DiceProfile]:
    """A weapon's dice against no screen, a level-1 screen and a level-2 screen."""
    fitting, catalogue = weapon
    aimed, rerolls = fitting._replace(facts=USUAL_TARGET), "no-rerolls" not in catalogue.chosen
    return [profile_for(aimed, 1, modify_dice_by_screen(fitting, level), rerolls=rerolls) for level in _SCREEN_LEVELS]


def has_advanced_screens(subject: ReferenceSubject) -> bool:
    """Whether any of the ships plays under rules that have advanced screens."""
    screens = [catalogue.whole.systems["screen"] for _, catalogue in subject.weapons]
    return any("advanced" in screen.get("variants", ()) for screen in screens)


def name_dice_row(weapon: FleetWeapon) -> RowName:
    """A weapon's name in the dice table. A powered weapon's dice read the same at any power."""
    fitting, catalogue = weapon
    name = weapon_name(fitting._replace(rating=0) if fitting.tagged(Tag.POWERED) else fitting, with_power=False)
    return name_row(name, fitting, catalogue)


def list_dice_cells(weapon: FleetWeapon, *, with_advanced: bool) -> tuple[str, ...]:
    """A weapon's row of the dice table, without its name."""
    fitting, profiles = weapon.fitting, list_screened_profiles(weapon)
    unscreened, *screened = map(describe_damage, profiles)
    cells = [unscreened, *("same" if words == unscreened else words for words in screened)]
    if with_advanced:
        rule = fitting.as_weapon
        cells.append(_AGAINST_ADVANCED_SCREENS[True if rule.screens else rule.advanced_screens])
    profile = profiles[-1]
    cells.append(f"{profile.tally}s; no damage" if profile.tally else _AGAINST_ARMOUR[profile.mode])
    return tuple(cells)


def describe_damage(profile: DiceProfile) -> str:
    """Say what a weapon's die does; or, for one that rolls to hit, what a hit does."""
    die = opening_die(profile)
    if die.step == "hit":
        damage_dice = [later for face in FACES for later in read(die, face).follow]
        if damage_dice and profile.damage_dice > 1:
            each = _describe_faces(damage_dice[0])
            return f"On a hit, {profile.damage_dice} dice added{describe_addition(profile)}: {each}"
        return f"On a hit, {_describe_faces(damage_dice[0]) if damage_dice else profile.damage}"
    if die.step == "score" and profile.damage == A_DIE:
        if profile.damage_dice > 1:
            return f"{_describe_faces(die)}; each hit {profile.damage_dice} dice{describe_addition(profile)}"
        return f"{_describe_faces(die)}; each hit {_describe_faces(die._replace(step='damage'))}"
    return _describe_faces(die) + describe_addition(profile)


def _describe_faces(die: Die) -> str:
    return describe_die(die_request(die, ""))
