"""The `game fire` procedure."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from ftsheet.battle.ships.fire_phase import fire_is_simultaneous
from ftsheet.battle.state import BattleState
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.dice.rolling import Dice, RandomDice, SharedDice
from ftsheet.fields.kinds import Several, Switch, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.english import counted, listing, quote
from ftsheet.messages.paragraphs import Heading, Paragraph
from ftsheet.messages.problems import InputError, Problem
from ftsheet.messages.text import alarming, bold, dim, option_needed, replace_advice, without_advice
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameAndDiceSetup
from ftsheet.procedures.plans.aiming import Aim
from ftsheet.procedures.plans.battle_checks import CheckMade, roll_checks_due
from ftsheet.procedures.plans.craft_target import check_is_at_craft
from ftsheet.procedures.plans.fire_at_craft import FireAtCraft
from ftsheet.procedures.plans.fire_at_ship import FireAtShip
from ftsheet.procedures.plans.typed_shots import TypedShot, describe_key, read_shot
from ftsheet.procedures.report import JsonObject, Report
from ftsheet.structs import Struct

_UNSURPRISING = ("out-of-range", "does-not-bear", "aft-arc", "out-of-action", "not-asked")
"""The codes of the reasons for not firing that are shown only if nothing fires."""


class ShotsRequest(Struct):
    """Roll each SHOT in turn, and the checks that it causes.

    A SHOT is "FIRER TARGET RANGE [ARC]", and fires every weapon that can. The arc is F unless given. Name weapons after
    the arc to fire only those, or write +WEAPON to add one that fires only when asked. A shot may also have set=,
    power=, aim=, active=, evasion=, and struck= for the target's arc. The dice are rolled unless you give yours.

    Examples:
      ftsheet game fire battle.game "CH1 BDN1 14 FP" "BDN1 CH1 14"
      ftsheet game fire battle.game "CH1 BDN1 14 F 2xB2" "CH1 CVL1 9 FS"
    """

    shots: Annotated[Sequence[str], Field(Several(Words()), placeholder="SHOT...", is_argument=True)]
    again: Annotated[bool, Field(Switch(), "Let weapons that have fired this turn fire again, as an exception.")] = (
        False
    )


class ShotResult(NamedTuple):
    """What came of one shot."""

    data: JsonObject
    lines: Sequence[str]
    notes: Sequence[str] = ()


class Shots(Plan):
    """Checks every shot before any die is rolled, and passes over one that has become impossible by its turn."""

    def __init__(self, request: ShotsRequest, context: Context) -> None:
        self._context, self._battle = context, context.require_battle()
        self._shots = [self._check(text, request.again) for text in request.shots]
        self.heading = Heading(f"Fire: {counted(len(self._shots), 'shot')}")

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        all_dice = dice or RandomDice()
        results: list[ShotResult] = []

        def fire_all() -> None:
            results.extend(self._fire(shot, all_dice) for shot in self._shots)
            # Entered dice are no mistake, if no shot was fired.
            if all_dice.log:
                all_dice.finish()

        step = self._battle.play_as_one_step(self.heading.one_line, fire_all)
        data = {"rolls": [roll.face for roll in all_dice.log], "shots": [result.data for result in results]}
        notes = dict.fromkeys(note for result in results for note in result.notes)
        ending = [*notes, f"Recorded as step {step.number}." if step else "Nothing changes."]
        paragraphs: list[Paragraph] = [[line for result in results for line in result.lines], [*map(dim, ending)]]
        warnings = [warning for shot in self._shots for warning in shot.warnings]
        return Report(data, paragraphs, step=step, is_the_step=True, warnings=warnings)

    def _check(self, text: str, again: bool) -> TypedShot:
        """Read a shot and try it on the battle as it stands. A fault in it is raised, and names the shot."""
        try:
            shot = read_shot(text, self._battle, again=again)
            try:
                self._plan(shot)
            except InputError as failure:
                if failure.problems[0].code != "destroyed":
                    raise
        except InputError as failure:
            raise type(failure)(*(_name_shot(problem, text) for problem in failure.problems)) from None
        return shot

    def _plan(self, shot: TypedShot) -> FireAtShip | FireAtCraft:
        request = shot.request
        check_is_at_craft(request.target, request.craft, None, None, self._context)
        plan = Aim(self._context, request.fire, request.target, request.craft).plan(request.distance, request.aims)
        # Asking for the volley refuses a range or a shield that is left open.
        _ = plan.volley
        return plan

    def _fire(self, shot: TypedShot, dice: Dice) -> ShotResult:
        names = {"firer": shot.firer, "target": shot.target}
        title = bold(f"{shot.firer} at {shot.target}") + ": "
        try:
            plan = self._plan(shot)
        except InputError as failure:
            problem = failure.problems[0]
            cause = str(without_advice(problem.message))
            skipped = {"code": problem.code, "reason": cause}
            return ShotResult({**names, "skipped": skipped, "checks_made": []}, [title + f"not fired, as {cause}."])
        ships = [self._battle.ship_state(each) for each in (shot.target, shot.firer) if not self._battle.group(each)]
        owed_before = [ship.checks_due for ship in ships]
        own_dice = SharedDice(dice)
        report = plan.answer(own_dice, self._battle)
        made: list[CheckMade] = []
        for ship, before in zip(ships, owed_before, strict=True):
            # Where fire is simultaneous, the report leaves out the checks that wait until all ships have fired.
            is_due_now = bool(report.checks) if ship.id == shot.target else not fire_is_simultaneous(ship)
            if is_due_now and ship.checks_due != before:
                made += roll_checks_due(self._battle, ship, dice)
        faces = [roll.face for roll in own_dice.log]
        volley = plan.volley
        details = [*(report.step.lines if report.step else ()), *_unfired_lines(volley.unfired, bool(volley.weapons))]
        details += [line for check in made for line in check.lines]
        summary = title + _summarise(report.fields)
        lines: list[str] = [summary + "  " + dim(" ".join(map(str, faces))) if faces else summary]
        data = {
            **names,
            "skipped": None,
            "rolls": faces,
            **report.fields,
            "checks_made": [check.data for check in made],
        }
        return ShotResult(data, lines + ["  " + line for line in details], [*map(_in_words_of_a_shot, volley.notes)])


def _summarise(result: JsonObject) -> str:
    if not result["fired"]:
        return "nothing fires"
    if "kills" in result:
        return f"{result['kills']} destroyed"
    damage = f"{result['damage'] or 'no'} damage"
    if result.get("absorbed"):
        damage += f", and {result['absorbed']} absorbed"
    return damage + ", " + alarming("destroyed") if result["destroyed"] else damage


def _unfired_lines(unfired: Sequence[UnfiredWeapon], has_fired: bool) -> list[str]:
    """Return a line for each reason why some weapons did not fire."""
    names: dict[str, list[str]] = {}
    for each in unfired:
        if not has_fired or each.reason.code not in _UNSURPRISING:
            names.setdefault(_in_words_of_a_shot(each.reason.text), []).append(each.name)
    return [dim(f"{listing(weapons)}: " + reason) for reason, weapons in names.items()]


def _in_words_of_a_shot(message: str) -> str:
    """Replace advice to give a field of the `fire` procedure with the way that a shot gives it."""
    fix = describe_key(option_needed(message))
    return replace_advice(message, fix) if fix else message


def _name_shot(problem: Problem, text: str) -> Problem:
    return problem._replace(message=f"in the shot {quote(text)}, " + _in_words_of_a_shot(problem.message))


PROCEDURE = Procedure(ShotsRequest, Shots, GameAndDiceSetup)
