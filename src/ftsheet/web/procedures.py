"""Threshold checks and the end of a turn, for the dice tray."""

from collections import Counter
from collections.abc import Sequence

from ftsheet.battle import turn_end
from ftsheet.battle.outcomes import checks
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.checks import threshold
from ftsheet.combat.damage import DueCheck
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.dice.rolling import Dice
from ftsheet.messages.problems import refuse
from ftsheet.phrases.chances import check_heading
from ftsheet.phrases.stress import alarming, bold
from ftsheet.web.forms import Answer, Form
from ftsheet.web.tray import Procedure, Result


def check(table: ShipSource, form: Form) -> Procedure:
    """In a game, the one that is due. Otherwise the one that `fails_on` and `rows` describe."""
    if isinstance(table, BattleState):
        return _check_in_game(table, table.in_action(form.required("ship")))
    ship = table.ship(form.required("ship"))
    threshold.require_checks(ship)
    due = DueCheck(form.number("fails_on", 1, 6) or 6, tuple(form.numbers("rows", 1, 9, 9)))
    tests = threshold.system_checks(threshold.working_parts(ship), due, ship.design.catalogue.in_force)
    certain = threshold.lost_without_a_roll(ship, due)
    heading = check_heading(f"Threshold check for {ship.title}", due.fails_on)
    return Procedure(heading, lambda dice: Result(_losses(threshold.roll_threshold(tests, dice) + certain)))


def end_turn(table: ShipSource, form: Form) -> Procedure:
    if not isinstance(table, BattleState):
        raise refuse("no-game", "there is no game; start `ftsheet serve` with `--game FILE`")
    heading = [bold(f"End of turn {table.turn}")]

    def run(dice: Dice) -> Result:
        step = table.finish_step(turn_end.end_turn(table, dice), dice, ends_turn=True)
        lines = list(step.lines if step else ()) or ["Nothing to repair or regenerate."]
        return Result(lines, [])

    return Procedure(heading, run)


def checks_owed(ship: ShipState) -> list[Answer]:
    return [] if ship.fate else [{"ship": ship.id} for _ in ship.checks_due]


def _check_in_game(battle: BattleState, ship: ShipState) -> Procedure:
    due = checks.next_due(ship)

    def run(dice: Dice) -> Result:
        lost = threshold.roll_threshold(checks.system_checks(ship, due), dice)
        checks.record_check(ship, due, lost, battle.turn)
        battle.finish_step(procedure.title, dice)
        return Result(_losses(lost), [], checks_owed(ship))

    kind = "Shield" if due.shield_parts else "Threshold"
    procedure = Procedure(check_heading(f"{kind} check for {ship.title}", due.fails_on), run)
    return procedure


def _losses(parts: Sequence[threshold.Part]) -> list[str]:
    counts = Counter((part.name, part.effect) for part in parts)
    lost = [f"{bold(f'{n}× ' * (n > 1) + name)}. {effect}".strip() for (name, effect), n in counts.items()]
    return [alarming("Cross off:"), *lost] if lost else [bold("Nothing is lost.")]
