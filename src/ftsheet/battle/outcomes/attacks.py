"""Noting who attacked whom, and to what effect, for the account of a battle."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ftsheet.battle.state import BattleState
from ftsheet.battle.steps import Attack


@contextmanager
def credit_attack(battle: BattleState, firers: Iterable[str | None], target: str | None) -> Iterator[None]:
    """Credit the firers with the damage that is recorded on a ship inside this block.

    A firer or a target that is not in the battle is None. A group of fighters stands for its carrier.
    """
    named = [firer for firer in firers if firer]
    if not battle.credits_attacks or not named or not target or battle.group(target):
        yield
        return
    ship = battle.ship_state(target)
    boxes, fate = ship.boxes_left, ship.fate
    yield
    ids = (group.carrier.id if (group := battle.group(firer)) else battle.ship_state(firer).id for firer in named)
    damage = max(0, boxes - ship.boxes_left)
    battle.attacks.append(Attack(tuple(dict.fromkeys(ids)), ship.id, damage, not fate and bool(ship.fate)))
