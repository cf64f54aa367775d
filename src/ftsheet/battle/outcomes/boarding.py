"""Recording a turn of fighting against boarders."""

from ftsheet.battle.outcomes.damage import apply_damage
from ftsheet.battle.outcomes.repairs import count_free_parties
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.boarding import BoardingResult
from ftsheet.messages.problems import refuse
from ftsheet.rules.tags import Tag


def list_marines(ship: ShipState) -> list[str]:
    """Return the ids of the marine parties that a ship has left."""
    return [unit.id for unit in ship.built.tagged(Tag.MARINES) if unit.id not in ship.marks]


def record_boarding(battle: BattleState, ship: ShipState, after: BoardingResult, parties: int) -> None:
    """Record a ship's lost marines and hull. The damage control `parties` that fought repair nothing this turn."""
    free = count_free_parties(ship)
    if parties > free:
        raise refuse("bad-parties", f"those teams take {parties} parties, and {ship.title} has {free} free; set fewer")
    ship.parties_used += parties
    ship.mark(list_marines(ship)[after.marines :])
    apply_damage(battle, ship, after.hull, "bypass")
    if not ship.hull_left:
        ship.declared_fate = "captured"
