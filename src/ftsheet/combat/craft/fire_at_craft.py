"""Fire at small craft, gunboats and fighters.

Ship weapons kill one craft a hit. Point defence and fighters wear a craft down hit by hit, each falling at random.
"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.craft.weapon_dice import GUNBOATS, area_weapon_dice, ship_weapon_dice
from ftsheet.combat.fire.aimed_battery import check_size
from ftsheet.combat.fire.aiming import OUT_OF_RANGE
from ftsheet.combat.fire.battery import Battery, share_power
from ftsheet.combat.fire.fire_control import explain_no_control
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.combat.weapons.point_defence import KillDie, kill_dice, kill_odds, roll_kills
from ftsheet.dice.odds import mapped, outcomes, then
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.messages.english import mid_sentence
from ftsheet.messages.problems import Reason, refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import AttackerKind

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship
    from ftsheet.construction.small_craft import Boat

Hits = tuple[int, ...]
"""The hits that each craft can still take; 0 for one that is destroyed."""
_MISHAP_EFFECTS = ("", "", "", "loses a weapon", "loses a weapon", "movement halved")
_LOSES_WEAPON_ON, _SLOWED_ON = (4, 5), 6


class Flight(NamedTuple):
    """The craft that are fired at."""

    name: str
    kind: AttackerKind
    hits: Hits
    evasion: int = 0
    """Taken off each die of a ship's weapon."""
    boats: "Sequence[Boat]" = ()
    """The design of each, if they are small craft."""

    @property
    def is_fighters(self) -> bool:
        """Whether they are fighters, and neither small craft nor gunboats."""
        return not self.boats and self.kind not in GUNBOATS


class CraftVolley(NamedTuple):
    """The dice that a battery rolls at craft."""

    hitting: list[KillDie]
    """Dice whose every point is one hit."""
    killing: list[KillDie]
    """Dice whose every point destroys a craft."""
    weapons: list[Fitting]
    unfired: list[UnfiredWeapon]
    notes: list[str]
    aimed: list[Fitting]
    """Those of the weapons that fire as a ship's guns do, under fire control."""


class Mishap(NamedTuple):
    """Harm to a small craft that survives a hit."""

    craft: int
    """Its place in the flight, from 0."""
    weapon: str
    """The id of the weapon that is lost; empty if it is half its movement."""
    text: str


def make_flight(ship: "Ship", evasion: int, taken: Sequence[int], endurance: int) -> Flight:
    """Return a group of small craft as a target. `taken` are the hits that its first craft already have."""
    if evasion > endurance:
        message = f"{ship.title} has {endurance} endurance, and each point of evasion costs one"
        raise refuse("bad-value", message + advice("lower ", option("evasion")))
    marks = [*taken, *[0] * len(ship.boats)]
    hits = tuple(boat.hits - marked for boat, marked in zip(ship.boats, marks, strict=False))
    if len(taken) > len(hits) or min(hits) < 0:
        most = ",".join(str(boat.hits) for boat in ship.boats)
        fix = advice("give ", option("hits"), " one number for each, up to that")
        raise refuse("bad-marks", f"these craft can take {most} hits" + fix)
    if not any(hits):
        fix = advice("check ", option("hits"))
        raise refuse("destroyed", f"every craft of {ship.title} is already destroyed" + fix)
    is_heavy = all(boat.is_heavy for boat, left in zip(ship.boats, hits, strict=True) if left)
    return Flight(ship.title, "heavy" if is_heavy else "fighters", hits, evasion, ship.boats)


def aim_at_craft(
    battery: Battery, distance: Number | None, flight: Flight, *, as_point_defence: bool = False
) -> CraftVolley:
    """Return the dice that a battery rolls at craft.

    A weapon that can be either fires as a ship's weapon, unless it is at fighters or `as_point_defence` is set.
    """
    volley = CraftVolley([], [], [], list(battery.unfired), list(battery.notes), [])
    options = battery.catalogue.in_force
    if flight.boats:
        # Heavy small craft give a modifier to the die in every edition.
        options |= {"modifiers-not-screens"}
    for weapon in share_power(battery.frozen(), volley.unfired, volley.notes):
        defending = kill_dice(weapon, flight.kind, options, distance or 0)
        # Past its reach as point defence, a gun may still fire at fighters as any ship's weapon does.
        at_fighters = flight.is_fighters and (bool(defending) or "fire-at-fighters" not in options)
        if weapon.spec.point_defence and (as_point_defence or at_fighters or _is_close_in(weapon)):
            hand, dice = volley.hitting, defending or OUT_OF_RANGE
        elif as_point_defence:
            hand, dice = volley.hitting, Reason("not-a-defence", "it is not point defence")
        elif "area" in weapon.as_weapon.traits:
            gunboats = len(flight.hits) if flight.kind in GUNBOATS and "fire-at-fighters" in options else 0
            hand, dice = volley.hitting, area_weapon_dice(weapon, distance, gunboats)
        elif not _has_control(weapon, battery):
            hand, dice = volley.killing, explain_no_control(battery.firecons, battery.controls_in_use)
        else:
            hand = volley.killing
            dice = ship_weapon_dice(weapon, distance, flight.kind, flight.is_fighters, flight.evasion, options)
        if isinstance(dice, Reason):
            volley.unfired.append(UnfiredWeapon(weapon, dice))
        else:
            hand += dice
            volley.weapons.append(weapon)
            if hand is volley.killing:
                volley.aimed.append(weapon)
    check_size(len(volley.hitting) + len(volley.killing))
    return volley


def roll_at_craft(volley: CraftVolley, flight: Flight, dice: Dice, *, mishaps: bool) -> tuple[Hits, list[Mishap]]:
    """Roll fire at craft, and return the hits that each has left and any mishaps.

    The weapons' dice come first; then those that pick a craft for each hit; then, with `mishaps`, one for each hit
    on a craft that survives.
    """
    hits, kills = roll_kills([volley.hitting, volley.killing], dice)
    left = flight.hits
    while hits or kills:
        # Once none can survive, it does not matter which is struck.
        if hits >= sum(left) or kills >= len(left) - left.count(0):
            return (0,) * len(left), []
        left = _strike_one(flight, not hits, left, dice)
        if hits:
            hits -= 1
        else:
            kills -= 1
    suffered: list[Mishap] = []
    for index, boat in enumerate(flight.boats):
        if mishaps and left[index]:
            for _ in range(flight.hits[index] - left[index]):
                suffered += _roll_mishap(boat, index, suffered, dice)
    return left, suffered


def craft_odds(volley: CraftVolley, flight: Flight) -> dict[int, float]:
    """Return the chance of each number of craft being destroyed."""
    states, most = {flight.hits: 1.0}, sum(flight.hits)
    for is_kill, hand in ((False, volley.hitting), (True, volley.killing)):
        after_so_many = [states]
        for _ in range(most):
            after_so_many.append(then(after_so_many[-1], partial(_strike_odds, flight, is_kill)))
        states = then(mapped(kill_odds(hand), partial(min, most)), after_so_many.__getitem__)
    return mapped(states, lambda left: left.count(0) - flight.hits.count(0))


def _has_control(weapon: Fitting, battery: Battery) -> bool:
    """Return whether a ship's gun can be aimed at craft. One fire control serves all that fire at them."""
    if battery.firecons is None or weapon.as_weapon.firecon == "none":
        return True
    in_use = battery.controls_in_use
    return bool(battery.firecons and (in_use.on_target or in_use.count_free(battery.firecons)))


def _is_close_in(weapon: Fitting) -> bool:
    """Return whether it is point defence or fighters, which have no other way to fire at craft."""
    rule = weapon.spec.weapon
    return not rule or weapon.tagged(Tag.POINT_DEFENCE) or bool(rule.intercepted) or "scatter" in rule.traits


def _strike_odds(flight: Flight, is_kill: bool, left: Hits) -> dict[Hits, float]:
    return outcomes(partial(_strike_one, flight, is_kill, left))


def _strike_one(flight: Flight, is_kill: bool, left: Hits, dice: Dice) -> Hits:
    """Give one hit or one kill to a craft picked at random, and return the hits that each then has left."""
    alive = [index for index, hits in enumerate(left) if hits]
    if not alive:
        return left
    chosen = alive[0]
    # Among craft that are all alike, the choice changes nothing.
    if flight.boats and len({(left[index], flight.boats[index].design.origin) for index in alive}) > 1:
        chosen = alive[_pick("Which craft", [f"craft {index + 1}" for index in alive], dice)]
    after = list(left)
    after[chosen] = 0 if is_kill else left[chosen] - 1
    return tuple(after)


def _pick(purpose: str, names: Sequence[str], dice: Dice) -> int:
    """Roll for one of some names, and return its index. Each has an equal share of faces; the rest roll again."""
    share = len(FACES) // len(names)
    indexes = [(face - 1) // share for face in FACES]
    request = DieRequest(purpose, tuple(names[index] if index < len(names) else "again" for index in indexes))
    while True:
        index = indexes[dice.roll(request) - 1]
        if index < len(names):
            return index


def _roll_mishap(boat: "Boat", index: int, earlier: Sequence[Mishap], dice: Dice) -> list[Mishap]:
    """Roll for one hit that a craft survived, and return its mishap if it has a new one."""
    face = dice.roll(DieRequest(f"Damage to craft {index + 1}", _MISHAP_EFFECTS))
    gone = {mishap.weapon for mishap in earlier if mishap.craft == index}
    is_slowed = "" in gone
    if face == _SLOWED_ON and not is_slowed:
        return [Mishap(index, "", f"Craft {index + 1} is cut to half its full movement, and slows its group.")]
    weapons = [unit for unit in boat.units if unit.fitting.spec.weapon and unit.id not in gone]
    if face not in _LOSES_WEAPON_ON or not weapons:
        return []
    names = [unit.fitting.name for unit in weapons]
    lost = weapons[_pick("Which weapon", names, dice)] if len(set(names)) > 1 else weapons[0]
    return [Mishap(index, lost.id, f"Craft {index + 1} loses a weapon: {mid_sentence(lost.fitting.name)}.")]
