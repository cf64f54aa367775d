"""The interface that every shield has. A shield overrides only what it does; by default it does nothing."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

from ftsheet.combat.weapons.dice_profile import DiceModifiers, DiceProfile, Die, Hit, Reading
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import counted, quote
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class ShieldContext(NamedTuple):
    """What a shield may need to know beyond its own generators."""

    marks: tuple[int, ...] = ()
    """Points already marked: one number for each generator, or one for them all."""
    bearing: Number | None = None
    """Of the attacker, from the target."""
    next_check: int = 6
    tries: tuple[int, ...] = (0,)
    """Attempts to block that were already made this turn: one number for each generator, or the same for all."""
    projected: int = 0
    area_absorbed: int | None = None


class Backlash(NamedTuple):
    """What a shield does to its own ship when an attack is over."""

    shield_state: Any
    released: int = 0
    """Absorbed damage that lands after all."""
    beam_dice: int = 0
    """Rolled as internal damage."""


class Recovery(NamedTuple):
    """One thing that a shield may get back at the end of a turn."""

    name: str
    marks: int
    cleared: tuple[int, ...]
    """By the face of a die; or just one number, if no die is rolled."""
    dies_on: int = 0
    """A face on which it is lost for good."""
    unit: int = 0
    """The generator that rolls."""


class ShieldChanges(NamedTuple):
    """What an attack leaves of a shield, for a battle that keeps it. Generators are given by their place in `units`."""

    marks: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()
    checking: tuple[int, ...] = ()
    """The generators that must now check."""
    points_check: bool = False
    """So must each point that was used."""
    tries: tuple[int, ...] = ()
    reflected: int = 0


class Shield:
    """All of a ship's generators of one type, working together.

    A shield is immutable. What changes is its `shield_state`: any hashable value that methods take and give back.
    """

    rolls = False
    """It looks at each attacking die, so weapons are resolved one at a time."""
    thins = False
    """It stops missiles or fighters before they attack."""
    kills = False
    """The fighters that it stops are destroyed."""

    def __init__(self, units: Sequence[Fitting] = (), context: ShieldContext = ShieldContext()) -> None:  # noqa: B008
        self.units = [unit for unit in units for _ in range(unit.number)]
        self.context = context
        self.rating = sum(unit.rating for unit in self.units)
        self.variants = {variant for unit in self.units for variant in unit.variants}

    @property
    def name(self) -> str:
        names = [unit.name for unit in self.units]
        return " and ".join(f"{names.count(n)}× {n}" if names.count(n) > 1 else n for n in dict.fromkeys(names))

    @property
    def only_covers(self) -> bool:
        """It may change how dice read, but all the damage that they then do gets past."""
        keeps_state = type(self).absorb is not Shield.absorb or type(self).after_attack is not Shield.after_attack
        return not (self.rolls or self.thins or keeps_state)

    def initial_state(self) -> Any:
        if any(self.context.marks):
            raise refuse(
                "bad-marks",
                f"{self.name or 'a ship with no shield'} has no points to mark" + advice("leave out ", option("marks")),
            )
        return None

    def cover(self, shield_state: Any, weapon: Fitting, distance: Number) -> DiceModifiers:
        return DiceModifiers()

    def thin(self, shield_state: Any, profile: DiceProfile, arriving: int, dice: Dice) -> tuple[Any, int]:
        """After point defence: how many missiles or fighters are left to attack."""
        return shield_state, arriving

    def intercept(self, shield_state: Any, die: Die, face: int, reading: Reading, dice: Dice) -> tuple[Any, Reading]:
        """Only if it `rolls`: change what one attacking die does."""
        return shield_state, reading

    def absorb(self, shield_state: Any, profile: DiceProfile, hit: Hit) -> tuple[Any, int]:
        """How much of a hit it takes."""
        return shield_state, 0

    def after_weapon(self, shield_state: Any, next_check: int, dice: Dice) -> Any:
        """Only if it `rolls`."""
        return shield_state

    def for_direct_fire(self, shield_state: Any, largest_hit: float) -> Any:
        """Only if it `rolls`: one charge for all that meet direct fire alike, which makes the odds quicker."""
        return shield_state

    def after_attack(self, shield_state: Any, dice: Dice) -> Backlash:
        return Backlash(shield_state)

    def to_mark(self, before: Any, after: Any) -> list[str]:
        """What the player must note or roll, now that the attack is over."""
        return []

    def changes(self, before: Any, after: Any) -> ShieldChanges:
        """What `to_mark` says, as figures."""
        return ShieldChanges()

    def mishap(self, before: Any, after: Any) -> str:
        """What went wrong for it, if anything. The odds give the chance of each."""
        return ""

    def forbids(self, weapon: Fitting) -> bool:
        """Whether its own ship may not fire this while it is active."""
        return False

    def thrust(self, usual: int) -> int:
        """Its own ship's thrust while it is active."""
        return usual

    def recoveries(self, shield_state: Any) -> list[Recovery]:
        return []

    def when_repaired(self) -> str:
        return ""

    def marks_when_repaired(self) -> int:
        return 0

    def marks_on(self, capacities: Sequence[int]) -> tuple[int, ...]:
        """The situation's marks, by generator. A single number fills them in order."""
        marks = self.context.marks
        if len(marks) <= 1 and sum(marks) <= sum(capacities):
            return filled((0,) * len(capacities), capacities, sum(marks))[0]
        if len(marks) != len(capacities) or any(m > c for m, c in zip(marks, capacities, strict=True)):
            held = ",".join(map(str, capacities))
            raise refuse("bad-marks", f"those marks do not fit {counted(len(capacities), 'track')} of {held} points")
        return marks


def filled(marks: Sequence[int], capacities: Sequence[int], damage: int) -> tuple[tuple[int, ...], int]:
    """Tracks marked in order, and the damage that they took."""
    after, left = [], damage
    for marked, capacity in zip(marks, capacities, strict=True):
        taken = max(0, min(left, capacity - marked))
        after.append(marked + taken)
        left -= taken
    return tuple(after), damage - left


def numbered(name: str, index: int, of: int) -> str:
    return f"{name} {index + 1}" if of > 1 else name


def strikes_from_close(weapon: Fitting) -> bool:
    """Missiles, bolts and fighters fly up to their target. Unguided rockets are aimed from afar, as a gun is."""
    return weapon.as_weapon.intercepted is not None and "unguided" not in weapon.as_weapon.traits


def has_damage_dice(weapon: Fitting) -> bool:
    rule = weapon.as_weapon
    return bool(rule.roll == "sum" or rule.damage == "d6")


def screen_cover(weapon: Fitting, level: int, advanced: int = 0) -> DiceModifiers:
    """What screens do to a weapon. Of all their levels, so many are advanced."""
    rule = weapon.as_weapon
    effect = rule.screens or rule.advanced_screens
    level = min(level if rule.screens else advanced, rule.most_screen or level)
    if effect is True:
        effect = "table" if rule.roll == "score" or rule.beam_dice is not None else "negate"
    covers = {
        "table": DiceModifiers(screen=level),
        "modifier": DiceModifiers(modifier=-level, no_rerolls=level >= 3),
        "less": DiceModifiers(less=level),
        "negate": DiceModifiers(negated=level),
        "doubling": DiceModifiers(doubling_less=level),
        "stop": DiceModifiers(stops=level > 0),
    }
    return covers.get(str(effect), DiceModifiers())


def make_shield(units: Sequence[Fitting], context: ShieldContext) -> Shield:
    name = units[0].spec.shield
    try:
        kind: type[Shield] = import_module(f"{__package__}.{name}").SHIELD
    except (ImportError, AttributeError):
        message = f"there is no shield rule {quote(name)}; use one such as `damage`, `screen` or `projector`"
        raise refuse("bad-value", message, getattr(name, "place", None)) from None
    return kind(units, context)
