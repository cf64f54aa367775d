"""Recording a raid: the defences that were used, what the ships suffer, and what the attackers lose and spend."""

from collections.abc import Sequence

from ftsheet.battle.outcomes.attacks import credit_attack
from ftsheet.battle.outcomes.craft import record_shots
from ftsheet.battle.outcomes.fire import record_fire
from ftsheet.battle.ships.notes import with_added
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.craft.defences import may_cover_so_many
from ftsheet.combat.fire.volley import Volley
from ftsheet.combat.raid.plan import Raid

_COVERING = "covering."
"""With a ship's id after it, this is noted among what an escort has fired when its ADFC covers that ship."""


def has_adfc_for(escort: ShipState, ship_id: str) -> bool:
    """Say whether an escort has an area defence fire control (ADFC) that is free, or already covers this ship."""
    covered = {each for each in escort.fired if each.startswith(_COVERING)}
    return may_cover_so_many(escort.as_it_stands, len(covered | {_COVERING + ship_id}))


def record_covering(escort: ShipState, ship_id: str) -> None:
    """Note that an escort has given an ADFC to a ship. A friend that was not named has an empty id."""
    escort.fired = with_added(escort.fired, [_COVERING + ship_id])


def record_raid(battle: BattleState, raid: Raid, outcomes: Sequence[Outcome]) -> None:
    """Record a rolled raid, which has an outcome for each ship that it struck."""
    target, outcome = battle.ship_state(raid.struck[0].name), outcomes[0]
    for name, system in raid.systems_used():
        record_shots(battle, name, [system])
    for escort in map(battle.ship_state, raid.escorts_using_adfc()):
        record_covering(escort, target.id)
    for attacker in raid.attackers:
        numbers = {attack.shot.number_in_raid for attack in raid.attacks if attack.attacker is attacker}
        sorties = tuple(sortie for sortie in outcome.sorties if sortie.shot.number_in_raid in numbers)
        own_part = Outcome(outcome.target, outcome.target.damage_state, sorties=sorties)
        record_fire(battle, attacker.firer, None, attacker.volley, own_part)
    for struck, harm in zip(raid.struck, outcomes, strict=True):
        with credit_attack(battle, [attacker.firer for attacker in raid.attackers], struck.name):
            record_fire(battle, None, struck.name, Volley(struck.engagement, (), (), (), ()), harm)
