"""The interface that every shield has. A shield overrides only what it does; by default it does nothing."""

from collections import Counter
from collections.abc import Hashable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, cast

from ftsheet.combat.weapons.dice_profile import DiceModifiers, DiceProfile, Die, Hit, Reading
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import counted, quote
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.structs import Struct

if TYPE_CHECKING:
    import typing_extensions

    from ftsheet.combat.shields.changes import Recovery, ShieldChanges

    # The default, which `typing` lacks before Python 3.13, lets a bare `Shield` mean one of any type.
    State = typing_extensions.TypeVar("State", bound=Hashable, default=Hashable)
else:
    State = TypeVar("State", bound=Hashable)

LastingMemory = tuple[int | str, ...]


class ShieldMemory(Struct):
    """What a shield needs kept between attacks besides its marked points. Only that shield knows its meaning."""

    this_turn: tuple[int, ...] = ()
    """A count for each generator, or one that stands for each. It only rises, and is 0 again in the next turn."""
    lasting: LastingMemory = ()
    """Kept from turn to turn, for the shield as a whole."""


class ShieldContext(Struct):
    """What a shield may need to know beyond its own generators."""

    marks: tuple[int, ...] = ()
    """The points already marked: one number for each generator, or their total."""
    bearing: Number | None = None
    """Of the attacker, from the target."""
    next_check: int = 6
    """The lowest roll on which a system would fail at the ship's next threshold."""
    memory: ShieldMemory = ShieldMemory()
    """What `Shield.save` gave after the last attack."""
    projected: int = 0
    """How far the shield is projected, in mu."""
    area_absorbed: int | None = None
    """How much it takes from an area weapon, where the rules leave that to the players."""


class AttackEnd(NamedTuple, Generic[State]):
    """A shield's state when an attack is over, and the harm that it then does to its own ship."""

    shield_state: State
    released: int = 0
    """Absorbed damage that lands after all."""
    beam_dice: int = 0
    """Dice that are rolled as internal damage."""


class Shield(Generic[State]):
    """All of a ship's generators of one type, working together. This class itself is the lack of any shield.

    A shield never changes. What fire changes is a hashable `State` of the shield's own design, which its methods take
    and give back; with nothing to change, that is None. Between attacks a battle keeps the marks that `list_changes`
    gives and the memory that `save` gives, and `initial_state` restores the state from them.
    """

    sees_each_die = False
    """Whether it looks at each attacking die, so that weapons must be resolved one at a time."""
    meets_fighters_singly = False
    """Whether it ends the same if each fighter rolls all its dice before the next one does."""
    stops_ordnance = False
    """Whether it stops missiles or fighters before they attack."""
    kills_fighters = False
    """Whether the fighters that it stops are destroyed."""
    strikes_each_group = False
    """Whether `after_attack` may destroy the fighters that did damage, so that each group is an attack of its own."""
    delays_ftl = False
    """Whether its ship must wait some turns, after it goes down, to use FTL."""

    def __init__(self, units: Sequence[Fitting] = (), context: ShieldContext = ShieldContext()) -> None:  # noqa: B008
        self.units = [unit for unit in units for _ in range(unit.number)]
        """Its generators, one by one."""
        self.context = context
        self.rating = sum(unit.rating for unit in self.units)
        self.variants = {variant for unit in self.units for variant in unit.variants}

    @property
    def name(self) -> str:
        """What a player calls it."""
        counts = Counter(unit.name for unit in self.units)
        return " and ".join(f"{count}× {name}" if count > 1 else name for name, count in counts.items())

    @property
    def ratings(self) -> list[int]:
        """The rating of each generator. For a shield with points to mark, that is how many it has."""
        return [unit.rating for unit in self.units]

    @property
    def only_modifies_dice(self) -> bool:
        """Whether all that it does is to change how dice read, so that all the damage they then do gets past."""
        keeps_state = type(self).absorb is not Shield.absorb or type(self).after_attack is not Shield.after_attack
        return not (self.sees_each_die or self.stops_ordnance or keeps_state)

    def initial_state(self) -> State:
        """Restore its state from the context's marks and memory. A shield with a state overrides this."""
        self.refuse_marks()
        return cast(State, None)

    def save(self, shield_state: State) -> ShieldMemory:
        """Return all that `initial_state` needs, besides marks, to restore a state for the next attack."""
        return ShieldMemory()

    def memory_next_turn(self) -> LastingMemory:
        """Return what the end of a turn leaves of the context's lasting memory."""
        return self.context.memory.lasting

    def modify_dice(self, shield_state: State, weapon: Fitting, distance: Number) -> DiceModifiers:
        """Return how it changes the dice of a weapon at a range."""
        return DiceModifiers()

    def stop_ordnance(self, shield_state: State, profile: DiceProfile, arriving: int, dice: Dice) -> tuple[State, int]:
        """Meet the missiles or fighters that got past point defence, and return how many are left to attack."""
        return shield_state, arriving

    def intercept(
        self, shield_state: State, die: Die, face: int, reading: Reading, dice: Dice
    ) -> tuple[State, Reading]:
        """Meet one attacking die, and return what it does after all. To change it, set `sees_each_die`."""
        return shield_state, reading

    def absorb(self, shield_state: State, profile: DiceProfile, hit: Hit) -> tuple[State, int]:
        """Meet one hit, and return how much of its damage the shield takes."""
        return shield_state, 0

    def after_weapon(self, shield_state: State, next_check: int, dice: Dice) -> State:
        """Return its state when one weapon has finished firing. Called only if it `sees_each_die`."""
        return shield_state

    def rolls_again(self, shield_state: State) -> bool:
        """Say whether `after_weapon` is to be called once more. One die to a call keeps the odds quick."""
        return False

    def simplify_state(self, shield_state: State, largest_hit: float) -> State:
        """Return one state for all that would meet direct fire alike, to make the odds quicker. It is optional."""
        return shield_state

    def after_attack(self, shield_state: State, dice: Dice) -> AttackEnd[State]:
        """Return its state when an attack is over, with any harm that it then does to its own ship."""
        return AttackEnd(shield_state)

    def describe_changes(self, before: State, after: State) -> list[str]:
        """Return sentences that tell the player what to mark or roll for the shield after an attack."""
        return []

    def list_changes(self, before: State, after: State) -> "ShieldChanges":
        """Return what a battle must mark or roll for the shield after an attack."""
        from ftsheet.combat.shields.changes import ShieldChanges

        return ShieldChanges()

    def name_failure(self, before: State, after: State) -> str:
        """Name what went wrong for it in an attack, if anything did. The odds give the chance of each."""
        return ""

    def forbids_weapon(self, weapon: Fitting) -> bool:
        """Say whether its own ship may not fire a weapon while it is active."""
        return False

    def limit_thrust(self, usual: int) -> int:
        """Return its own ship's thrust while it is active."""
        return usual

    def list_recoveries(self, shield_state: State) -> list["Recovery"]:
        """Return the marks that it may get back at the end of a turn."""
        return []

    def describe_repair(self) -> str:
        """Return a sentence on how a repaired generator comes back, if there is anything to say."""
        return ""

    def marks_when_repaired(self) -> int:
        """Return how many of a repaired generator's points start marked."""
        return 0

    def refuse_marks(self) -> None:
        """Refuse a context that has marks, for a shield that has no points."""
        if any(self.context.marks):
            fix = advice("leave out ", option("marks"))
            raise refuse("bad-marks", f"{self.name or 'a ship with no shield'} has no points to mark" + fix)

    def marks_by_generator(self, capacities: Sequence[int]) -> tuple[int, ...]:
        """Return the context's marks for generators of some capacities. A total fills them in order."""
        marks = self.context.marks
        if len(marks) <= 1 and sum(marks) <= sum(capacities):
            return fill_tracks((0,) * len(capacities), capacities, sum(marks))[0]
        if len(marks) != len(capacities) or any(used > most for used, most in zip(marks, capacities, strict=True)):
            held = ",".join(map(str, capacities))
            raise refuse("bad-marks", f"those marks do not fit {counted(len(capacities), 'track')} of {held} points")
        return marks

    def counts_this_turn(self) -> tuple[int, ...]:
        """Return the context's count for this turn for each generator."""
        counts = self.context.memory.this_turn or (0,)
        return (counts * len(self.units))[: len(self.units)]

    def generator_name(self, name: str, index: int) -> str:
        """Return a name for the generator at an index of `units`, numbered if there are several."""
        return f"{name} {index + 1}" if len(self.units) > 1 else name


def fill_tracks(marks: Sequence[int], capacities: Sequence[int], damage: int) -> tuple[tuple[int, ...], int]:
    """Mark damage on each track in turn until it is full. Return the new marks, and the damage that they took."""
    after, left = [], damage
    for marked, capacity in zip(marks, capacities, strict=True):
        taken = max(0, min(left, capacity - marked))
        after.append(marked + taken)
        left -= taken
    return tuple(after), damage - left


def make_shield(units: Sequence[Fitting], context: ShieldContext) -> Shield:
    """Return the shield that some generators make, from the file that their catalogue entry's `shield` key names."""
    name = units[0].spec.shield
    try:
        kind: type[Shield] = import_module(f"{__package__}.{name}").SHIELD
    except (ImportError, AttributeError):
        message = f"there is no shield rule {quote(name)}; use one such as `damage`, `screen` or `projector`"
        raise refuse("bad-value", message, getattr(name, "place", None)) from None
    return kind(units, context)
