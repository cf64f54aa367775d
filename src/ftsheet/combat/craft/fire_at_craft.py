"""Fire at small craft, gunboats and fighters.

Ship weapons kill one craft a hit. Point defence and fighters wear a craft down hit by hit, each falling at random.
"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.volley import OUT_OF_RANGE, check_size, powered
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.combat.weapons.point_defence import KillDie, kill_dice, kill_odds, roll_kills
from ftsheet.dice.odds import mapped, outcomes, then
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.messages.english import mid_sentence
from ftsheet.messages.problems import refuse
from ftsheet.messages.reasons import Reason
from ftsheet.messages.text import advice, option
from ftsheet.rules.facts import TARGET_FIGURES
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import BEAM_SCORES, NUMBER_ROLLED, AttackerKind

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship
    from ftsheet.construction.small_craft import Boat

Hits = tuple[int, ...]
"""What each craft can still take; 0 for one that is destroyed."""
_MISHAPS = ("", "", "", "loses a weapon", "loses a weapon", "movement halved")


class Flight(NamedTuple):
    """The craft that are fired at."""

    name: str
    kind: AttackerKind
    """What point defence takes them for."""
    hits: Hits
    evasion: int = 0
    boats: "Sequence[Boat]" = ()
    """Only small craft have them."""

    @property
    def is_fighters(self) -> bool:
        return not self.boats and "gunboats" not in self.kind


class CraftVolley(NamedTuple):
    hitting: list[KillDie]
    killing: list[KillDie]
    weapons: list[Fitting]
    unfired: list[UnfiredWeapon]
    notes: list[str]


class Mishap(NamedTuple):
    craft: int
    weapon: str
    """The id of the weapon that is lost; empty if it is half its movement."""
    text: str


def flight_of(ship: "Ship", evasion: int, taken: Sequence[int], endurance: int) -> Flight:
    """`taken` are the hits that each craft already has."""
    if evasion > endurance:
        raise refuse(
            "bad-value",
            f"{ship.title} has {endurance} endurance, and each point of evasion costs one"
            + advice("lower ", option("evasion")),
        )
    marks = [*taken, *[0] * len(ship.boats)]
    hits = tuple(boat.hits - marked for boat, marked in zip(ship.boats, marks, strict=False))
    if len(taken) > len(hits) or min(hits) < 0:
        most = ",".join(str(boat.hits) for boat in ship.boats)
        raise refuse(
            "bad-marks",
            f"these craft can take {most} hits" + advice("give ", option("hits"), " one number for each, up to that"),
        )
    if not any(hits):
        raise refuse(
            "destroyed", f"every craft of {ship.title} is already destroyed" + advice("check ", option("hits"))
        )
    is_heavy = all(boat.is_heavy for boat, left in zip(ship.boats, hits, strict=True) if left)
    return Flight(ship.title, "heavy" if is_heavy else "fighters", hits, evasion, ship.boats)


def volley_at_craft(
    battery: Battery, distance: Number | None, flight: Flight, *, as_point_defence: bool = False
) -> CraftVolley:
    """A weapon that can be either fires as a ship's weapon, unless at fighters or `as_point_defence`."""
    volley = CraftVolley([], [], [], list(battery.unfired), list(battery.notes))
    options = battery.catalogue.in_force | ({"modifiers-not-screens"} if flight.boats else set())
    for weapon in powered(battery, volley.unfired, volley.notes):
        defending = kill_dice(weapon, flight.kind, options, distance or 0)
        # Past its reach as point defence, a gun may still fire at fighters as any ship's weapon does.
        at_fighters = flight.is_fighters and (bool(defending) or "fire-at-fighters" not in options)
        if weapon.spec.point_defence and (as_point_defence or at_fighters or _is_close_in(weapon)):
            hand, dice = volley.hitting, defending or OUT_OF_RANGE
        elif as_point_defence:
            hand, dice = volley.hitting, Reason("not-a-defence", "it is not point defence")
        elif "area" in weapon.as_weapon.traits:
            hand, dice = volley.hitting, _blast(weapon, distance)
        elif battery.firecons == 0 and weapon.as_weapon.firecon != "none":
            hand, dice = volley.killing, Reason("no-firecon", "no fire control")
        else:
            hand, dice = volley.killing, _ship_weapon(weapon, distance, flight, options)
        if isinstance(dice, Reason):
            volley.unfired.append(UnfiredWeapon(weapon, dice))
        else:
            hand += dice
            volley.weapons.append(weapon)
    check_size(len(volley.hitting) + len(volley.killing))
    return volley


def roll_at_craft(volley: CraftVolley, flight: Flight, dice: Dice, *, mishaps: bool) -> tuple[Hits, list[Mishap]]:
    """The weapons' dice; then those that pick a craft for each hit; then one for each hit on a craft that survives."""
    hits, kills = roll_kills([volley.hitting, volley.killing], dice)
    left, suffered = flight.hits, list[Mishap]()
    for is_kill in [False] * hits + [True] * kills:
        # Once none can survive, it does not matter which is struck.
        if hits >= sum(left) or kills >= sum(map(bool, left)):
            return (0,) * len(left), []
        left = _struck(flight, is_kill, left, dice)
        hits, kills = hits - (not is_kill), kills - is_kill
    for index, boat in enumerate(flight.boats if mishaps else ()):
        for _ in range(flight.hits[index] - left[index] if left[index] else 0):
            suffered += _mishap(boat, index, suffered, dice)
    return left, suffered


def craft_odds(volley: CraftVolley, flight: Flight) -> dict[int, float]:
    """Of the number of craft destroyed."""
    states = {flight.hits: 1.0}
    for is_kill, hand in ((False, volley.hitting), (True, volley.killing)):
        after_each = [states]
        for _ in range(sum(flight.hits)):
            after_each.append(then(after_each[-1], partial(_struck_odds, flight, is_kill)))
        states = then(mapped(kill_odds(hand), partial(min, sum(flight.hits))), after_each.__getitem__)
    return mapped(states, lambda left: left.count(0) - flight.hits.count(0))


def _is_close_in(weapon: Fitting) -> bool:
    """Point defence and fighters, which have no other way to fire at craft."""
    rule = weapon.as_weapon
    return (
        not weapon.spec.weapon
        or weapon.tagged(Tag.POINT_DEFENCE)
        or rule.intercepted is not None
        or "scatter" in weapon.as_weapon.traits
    )


def _band(weapon: Fitting, distance: Number | None) -> int | None:
    if distance is None and dice_profile.band_width(weapon) != dice_profile.reach(weapon):
        raise refuse("needs-range", f"the dice of {weapon.name} depend on the range" + advice("give ", option("range")))
    return (
        None
        if distance is not None and distance < dice_profile.least_range(weapon)
        else dice_profile.band_at(weapon, distance or 0)
    )


def _blast(weapon: Fitting, distance: Number | None) -> list[KillDie] | Reason:
    """Each point of an area weapon's damage is a hit."""
    if (band := _band(weapon, distance)) is None:
        return OUT_OF_RANGE
    count = dice_profile.figure(weapon, "dice", band) * dice_profile.figure(weapon, "strength", band)
    if weapon.as_weapon.roll != "sum":
        return _ship_dice(weapon, band, dice_profile.profile_for(weapon, band, dice_profile.DiceModifiers()))
    return [KillDie(weapon.name, NUMBER_ROLLED)] * (weapon.number * count)


def _ship_weapon(
    weapon: Fitting, distance: Number | None, flight: Flight, options: frozenset[str]
) -> list[KillDie] | Reason:
    rule = weapon.as_weapon
    if rule.intercepted is not None or bool(rule.tally) or rule.roll == "sum":
        return Reason("wrong-target", "it cannot be aimed at craft")
    band = _band(weapon, distance)
    if band is None or not dice_profile.figure(weapon, "dice", band):
        return OUT_OF_RANGE
    if flight.is_fighters and not weapon.tagged(Tag.SMALL_CRAFT):
        sixes = [KillDie(weapon.name, (0, 0, 0, 0, int(flight.kind == "light"), 1))] * weapon.number
        return (
            sixes
            if "fire-at-fighters" in options
            else Reason("wrong-target", "a ship's weapon cannot fire at fighters")
        )
    # Damage is never rolled, so whatever it depends on may be anything.
    weapon = weapon._replace(facts={**weapon.facts, **dict.fromkeys(TARGET_FIGURES, 1)})
    cover = dice_profile.DiceModifiers(
        modifier=-(flight.evasion + flight.is_fighters + (flight.kind == "heavy-gunboats"))
    )
    return _ship_dice(weapon, band, dice_profile.profile_for(weapon, band, cover, rerolls="no-rerolls" not in options))


def _ship_dice(weapon: Fitting, band: int, profile: dice_profile.DiceProfile) -> list[KillDie]:
    count = weapon.number * dice_profile.figure(weapon, "dice", band)
    if profile.roll == "hit":
        return [KillDie(weapon.name, tuple(int(face >= profile.to_hit) for face in FACES))] * count
    # A die whose score is its damage, as a plasma die's is, is one hit.
    most = 2 if tuple(weapon.as_weapon.scores) == BEAM_SCORES else 1
    first, again = (
        tuple(min(score, most) for score in scores or ()) for scores in (profile.scores, profile.reroll_scores)
    )
    return [KillDie(weapon.name, first, again or None)] * count


def _struck_odds(flight: Flight, is_kill: bool, left: Hits) -> dict[Hits, float]:
    return outcomes(partial(_struck, flight, is_kill, left))


def _struck(flight: Flight, is_kill: bool, left: Hits, dice: Dice) -> Hits:
    alive = [n for n, hits in enumerate(left) if hits]
    if not alive:
        return left
    # Among craft that are all alike, the choice changes nothing.
    differ = len({(left[n], flight.boats[n].design.origin) for n in alive}) > 1 if flight.boats else False
    chosen = alive[_pick("Which craft", [f"craft {n + 1}" for n in alive], dice) if differ else 0]
    return (*left[:chosen], 0 if is_kill else left[chosen] - 1, *left[chosen + 1 :])


def _pick(purpose: str, names: Sequence[str], dice: Dice) -> int:
    """Each has an equal share of the faces; any face left over is rolled again."""
    share = 6 // len(names)
    request = DieRequest(purpose, tuple(names[n // share] if n // share < len(names) else "again" for n in range(6)))
    while (index := (dice.roll(request) - 1) // share) >= len(names):
        pass
    return index


def _mishap(boat: "Boat", index: int, earlier: Sequence[Mishap], dice: Dice) -> list[Mishap]:
    face, gone = (
        dice.roll(DieRequest(f"Damage to craft {index + 1}", _MISHAPS)),
        {mishap.weapon for mishap in earlier if mishap.craft == index},
    )
    weapons = [unit for unit in boat.units if unit.fitting.spec.weapon and unit.id not in gone]
    if face == 6 and "" not in gone:
        return [Mishap(index, "", f"Craft {index + 1} is cut to half its full movement, and slows its group.")]
    if face not in (4, 5) or not weapons:
        return []
    names = [unit.fitting.name for unit in weapons]
    lost = weapons[_pick("Which weapon", names, dice) if len(set(names)) > 1 else 0]
    return [Mishap(index, lost.id, f"Craft {index + 1} loses a weapon: {mid_sentence(lost.fitting.name)}.")]
