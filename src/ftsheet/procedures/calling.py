"""Runs a procedure from start to finish: checks what was given, opens any game, answers, and saves the step."""

from collections.abc import Mapping

from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.dice.rolling import Dice, DiceError
from ftsheet.fields.requests import Parameter, Request, parameters_of, read_request
from ftsheet.messages.problems import bad_request, refuse
from ftsheet.messages.text import advice, option
from ftsheet.procedures.base import Context, Procedure
from ftsheet.procedures.report import Report
from ftsheet.procedures.setup import MoreDice, RulesChoice, Setup
from ftsheet.procedures.short_forms import review_short_forms


def parameters_for(procedure: Procedure[Request]) -> list[Parameter]:
    """All that a caller may give: the arguments in their order, with a game's file first, and then the options."""
    own, setup = parameters_of(procedure.request), parameters_of(procedure.setup)
    arguments = [each for each in (*setup, *own) if each.field.is_argument]
    return arguments + [each for each in (*own, *setup) if not each.field.is_argument]


def call(
    procedure: Procedure[Request],
    given: Mapping[str, object],
    more_dice: MoreDice | None = None,
    *,
    is_from_shell: bool = False,
) -> Report:
    """Answer a procedure, given the values of its parameters by name. With a game, the result is saved in it.

    If the values are from a shell, a short form may be spread over several of them.
    """
    # A bad value is refused before any file is opened.
    read_request(procedure.request, given)
    setup = _read_setup(procedure, given)

    def answer(context: Context, dice: Dice | None) -> Report:
        parameters = parameters_of(procedure.request)
        values, warnings = review_short_forms(parameters, given, context, is_from_shell=is_from_shell)
        return perform(procedure, read_request(procedure.request, values), context, dice)._replace(warnings=warnings)

    if not setup.game:
        ships = ShipSource(setup.rules.rules, setup.rules.options, setup.rules.includes)
        return answer(Context(ships), setup.dice.make_dice(more_dice))
    if setup.rules != RulesChoice():
        fix = advice("give ", option("option"), " and ", option("include"), " to `ftsheet game new`")
        raise bad_request("conflict", "a game holds its own rules" + fix)

    from pathlib import Path

    from ftsheet.gamefile.play import play

    # If another command gets to the file first, this one runs again, and must not ask twice for the same dice.
    asked_for: list[int] = []

    def ask_and_remember(wanted: str) -> list[int]:
        faces = list(more_dice(wanted)) if more_dice else []
        asked_for.extend(faces)
        return faces

    def make_dice() -> Dice | None:
        choice = setup.dice._replace(faces=(*setup.dice.faces, *asked_for)) if setup.dice.faces else setup.dice
        return choice.make_dice(ask_and_remember if more_dice else None)

    return play(Path(setup.game), lambda battle: answer(Context.of_battle(battle, setup.game), make_dice()))


def perform(procedure: Procedure[Request], request: Request, context: Context, dice: Dice | None) -> Report:
    """Plan a request and answer it, in memory. If it fails, the battle is left as it was."""
    try:
        return procedure.plan(request, context).answer(dice, context.battle)
    except DiceError as failure:
        raise refuse("dice", str(failure)) from None
    finally:
        if context.battle:
            context.battle.discard_changes()


def _read_setup(procedure: Procedure[Request], given: Mapping[str, object]) -> Setup:
    setup = Setup(**vars(read_request(procedure.setup, given)))
    if not setup.has_odds and setup.dice.faces is None:
        return setup._replace(dice=setup.dice._replace(roll=True))
    return setup
