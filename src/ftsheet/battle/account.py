"""The account of a battle: each side's losses and score, and what each ship did and suffered. It replays the log."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from ftsheet.battle.scoring import Condition, count_points_given, judge_condition
from ftsheet.battle.ships.boxes import count_whole_hull
from ftsheet.battle.ships.descriptions import describe_marks
from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.ships.groups import list_groups
from ftsheet.battle.ships.notes import ShipNotes
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.sides import is_survivor
from ftsheet.battle.state import BattleState
from ftsheet.battle.steps import Attack, Step


class ShipAccount(NamedTuple):
    """One ship's battle. Damage is in hull, armour and void boxes."""

    entry: ShipEntry
    condition: Condition
    points_given: int
    hull: int
    hull_by_turn: list[int]
    """What it had at the start, and then after each turn."""
    attacks: int
    damage_dealt: int
    damage_taken: int
    kills: list[str]
    systems_lost: list[str]
    """The names of the systems that it lost in this battle."""
    craft_lost: int
    lost_in_turn: int | None
    killed_by: tuple[str, ...]


class SideAccount(NamedTuple):
    """One side's battle."""

    name: str
    colour: str
    """The colour that its scenario or its fleet gives it, or empty."""
    score: int
    ships: list[ShipAccount]

    @property
    def hull_by_turn(self) -> list[int]:
        """The hull of all its ships at the start, and then after each turn."""
        return [sum(turn) for turn in zip(*(ship.hull_by_turn for ship in self.ships), strict=True)]

    @property
    def npv(self) -> int:
        """The price of its ships, with their craft."""
        return sum(ship.entry.built.total_npv for ship in self.ships if not ship.entry.aboard)

    def count_conditions(self) -> dict[Condition, int]:
        """Return how many of its ships are in each condition, the worst first."""
        counts = Counter(ship.condition for ship in self.ships)
        return {condition: counts[condition] for condition in _WORST_FIRST if counts[condition]}


class Account(NamedTuple):
    """A whole battle, as far as it has been played."""

    scenario: str
    turns: int
    sides: list[SideAccount]
    attacks: list[tuple[int, Attack]]
    """Every attack of the battle, after the turn that it was made in."""

    @property
    def ships(self) -> dict[str, ShipAccount]:
        """The ships of every side, by id."""
        return {ship.entry.id: ship for side in self.sides for ship in side.ships}

    @property
    def leader(self) -> SideAccount | None:
        """The side with the highest score, or None if two share it or there is only one side."""
        first, *others = sorted(self.sides, key=lambda side: -side.score)
        return first if others and first.score > others[0].score else None


_WORST_FIRST: tuple[Condition, ...] = (
    "destroyed",
    "captured",
    "abandoned",
    "withdrawn",
    "crippled",
    "damaged",
    "lightly damaged",
    "intact",
)


def make_account(battle: BattleState) -> Account:
    """Replay a battle's steps. Work in port before the fighting is its start, and any after it is left out."""
    in_port = list(takewhile(lambda step: step.in_port, battle.standing_steps))
    steps = [step for step in battle.standing_steps if not step.in_port]
    replay = _Replay(battle, in_port)
    for step in steps:
        replay.play(step)
    if steps and not steps[-1].ends_turn:
        replay.end_turn()
    ships = [replay.account_for(ship_id) for ship_id in battle.entries]
    by_side: dict[str, list[ShipAccount]] = {}
    for ship in ships:
        by_side.setdefault(ship.entry.side, []).append(ship)
    scores = _share_points(ships, [attack for _, attack in replay.attacks], battle.entries)
    sides = [SideAccount(name, own[0].entry.colour, scores[name], own) for name, own in by_side.items()]
    return Account(battle.scenario, len(ships[0].hull_by_turn) - 1, sides, replay.attacks)


class _Replay:
    """The ships of a battle as its steps are played again, and what has been seen of them so far."""

    def __init__(self, battle: BattleState, before: Sequence[Step]) -> None:
        self._at_start = {ship.id: ship for ship in BattleState(battle.entries.values(), before).everyone()}
        self._ships = {key: ShipState(ship.entry, ship.recorded) for key, ship in self._at_start.items()}
        self._hull_by_turn = {key: [ship.hull_left] for key, ship in self._ships.items()}
        self._taken: Counter[str] = Counter()
        self._lost_in_turn: dict[str, int] = {}
        self.attacks: list[tuple[int, Attack]] = []

    def play(self, step: Step) -> None:
        """Apply a step, and note the damage and the attacks in it."""
        damage, killed = {}, set()
        for key, change in step.changes.items():
            ship = self._ships[key]
            boxes, fate = ship.boxes_left, ship.fate
            ship.recorded = ship.recorded.after([change])
            ship.reset_to(ship.recorded)
            if (lost := boxes - ship.boxes_left) > 0:
                damage[key] = lost
                self._taken[key] += lost
            if ship.fate and not fate:
                self._lost_in_turn[key] = step.turn
                killed.add(key)
        self.attacks += [(step.turn, attack) for attack in step.attacks or _infer_attack(step, damage, killed)]
        if step.ends_turn:
            self.end_turn()

    def end_turn(self) -> None:
        """Note each ship's hull. One that is lost has none, though one that has withdrawn keeps its own."""
        for key, ship in self._ships.items():
            self._hull_by_turn[key].append(ship.hull_left if is_survivor(ship) else 0)

    def account_for(self, key: str) -> ShipAccount:
        """Return the account of one ship."""
        ship, start = self._ships[key], self._at_start[key]
        own = [attack for _, attack in self.attacks if key in attack.by]
        fatal = [attack for _, attack in self.attacks if attack.target == key and attack.kills and ship.fate]
        return ShipAccount(
            entry=ship.entry,
            condition=judge_condition(ship),
            points_given=max(0, count_points_given(ship) - count_points_given(start)),
            hull=count_whole_hull(ship.built),
            hull_by_turn=self._hull_by_turn[key],
            attacks=len(own),
            damage_dealt=sum(_share_evenly(attack.damage, attack.by)[key] for attack in own),
            damage_taken=self._taken[key],
            kills=list(dict.fromkeys(each.target for each in own if each.kills and self._ships[each.target].fate)),
            systems_lost=describe_marks(ship, (ship.marks - start.marks) & ship.entry.icons),
            craft_lost=max(0, _count_craft(start) - _count_craft(ship)),
            lost_in_turn=self._lost_in_turn.get(key) if ship.fate else None,
            killed_by=fatal[-1].by if fatal else (),
        )


def _count_craft(ship: ShipState) -> int:
    return sum(group.strength for group in list_groups(ship))


def _infer_attack(step: Step, damage: Mapping[str, int], killed: set[str]) -> Iterator[Attack]:
    """Yield the attack in a step from before attacks were stored, if just one ship fired and one other was hit."""
    fired = [key for key, change in step.changes.items() if ShipNotes(change.notes_set).fired and key not in damage]
    if len(fired) == len(damage) == 1 and not step.ends_turn:
        ((target, boxes),) = damage.items()
        yield Attack((fired[0],), target, boxes, target in killed)


def _share_points(
    ships: Sequence[ShipAccount], attacks: Sequence[Attack], entries: Mapping[str, ShipEntry]
) -> Counter[str]:
    """Give each ship's points to the other side that damaged it most, or share them among those that tie for that."""
    damage: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for attack in attacks:
        for firer, boxes in _share_evenly(attack.damage, attack.by).items():
            damage[attack.target][entries[firer].side] += boxes
    sides = list(dict.fromkeys(ship.entry.side for ship in ships))
    scores: Counter[str] = Counter()
    for ship in ships:
        dealt = {side: damage[ship.entry.id][side] for side in sides if side != ship.entry.side}
        scores.update(_share_evenly(ship.points_given, [side for side in dealt if dealt[side] == max(dealt.values())]))
    return scores


def _share_evenly(total: int, among: Sequence[str]) -> dict[str, int]:
    """Divide a whole number. The first few get what is left over."""
    if not among:
        return {}
    share, left_over = divmod(total, len(among))
    return {name: share + 1 if place < left_over else share for place, name in enumerate(among)}
