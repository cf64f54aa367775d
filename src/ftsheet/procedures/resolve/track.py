"""The `track` procedure."""

from collections.abc import Sequence
from typing import Annotated

from ftsheet.combat.fire import tracking
from ftsheet.combat.fire.questions import FIRER, SHORT_FORMS, FireQuestion
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import find_shield_type
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Distance, Several, Whole, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.paragraphs import Heading, Table
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, bold, option
from ftsheet.phrases.chances import percent, span
from ftsheet.procedures.base import Context, DicePlan, Procedure
from ftsheet.procedures.report import Report
from ftsheet.rules.arcs import read_bearing
from ftsheet.rules.formula import Number
from ftsheet.structs import Struct


class TrackRequest(Struct):
    """Roll for turn-integrated firing. It says which weapons may fire, and at what range.

    Examples:
      ftsheet resolve track "B3 F" "B2 AP FP F" --arc FP --tracking 1 --turned 2
      ftsheet resolve track --from nac/furious --arc FS --range 20 --range 9 --range 14 --roll
    """

    arc: Annotated[str, Field(Words(), "The arc that the target is in after movement.", "ARC")]
    weapons: Annotated[Sequence[str], SHORT_FORMS._replace(placeholder="[WEAPON]...")] = ()
    firer: Annotated[str | None, FIRER._replace(help="All of a ship's weapons.")] = None
    tracking: Annotated[int, Field(Whole(), "Thrust spent on tracking.")] = 0
    turned: Annotated[int, Field(Whole(), "Facings that the firer turned.")] = 0
    evasive: Annotated[int, Field(Whole(), "The target's points of evasion.")] = 0
    ranges: Annotated[
        Sequence[Number],
        Field(Several(Distance()), "The range at the start, middle or end of the move. Repeatable.", name="range"),
    ] = ()
    from_active: Annotated[
        str | None, Field(Words(), "The firer's own active shield, which may limit its thrust.", "TYPE")
    ] = None


def _check_thrust(request: TrackRequest, firer: str, context: Context) -> None:
    """Refuse more tracking than the ship's drive, under its active shield, allows."""
    ship = context.ships.ship(firer)
    types = context.ships.systems_of(ship).shield_types
    if request.from_active:
        kind: str | None = find_shield_type(request.from_active, types, context.ships.catalogue(firer))
    else:
        kind = context.ships.as_firer(FireQuestion(firer=firer)).from_active
    shield = make_shield(types[kind], ShieldContext()) if kind and kind in types else None
    most = tracking.most_tracking(ship.systems, request.tracking, shield)
    if request.tracking > most:
        under = f" with its {shield.name} up" if shield else ""
        fix = advice("lower ", option("tracking"))
        raise bad_request("bad-value", f"that ship can spend at most {most} thrust on tracking{under}" + fix)


class Tracking(DicePlan[list[bool]]):
    """Its result says, for each weapon, whether it may fire this turn."""

    def __init__(self, request: TrackRequest, context: Context) -> None:
        systems = context.ships.ship(request.firer).systems if request.firer else ()
        mounts = [system for system in systems if system.spec.weapon and system.arcs]
        mounts += [read_in_play(text, context.ships.catalogue(request.firer)) for text in request.weapons]
        if not mounts:
            message = 'name weapons with their arcs, such as "B3 FP F", or an armed ship with ' + option("from")
            raise bad_request("missing-value", message)
        if request.firer:
            _check_thrust(request, request.firer, context)
        elif request.from_active:
            raise bad_request("missing-value", option("from_active") + " needs a ship; name one with " + option("from"))
        bearing = read_bearing(request.arc) or 0
        if context.ships.as_firer(FireQuestion(firer=request.firer)).is_rolled:
            # Its port and starboard sides have traded places.
            bearing = -bearing % 360
        modifiers = {"tracking": request.tracking, "turned": request.turned, "evasive": request.evasive}
        self._rolls = [roll for mount in mounts for roll in tracking.tracking_rolls(mount, bearing, **modifiers)]
        self._range = float(tracking.integrated_range(request.ranges)) if request.ranges else None
        title = f"Tracking a target in arc {request.arc.upper()}"
        self.heading = Heading(title if self._range is None else f"{title}, at {self._range:g} mu")

    def odds(self) -> Report:
        rows, weapons = [], []
        for roll in self._rolls:
            faces = f"on {span(1, min(roll.highest, 6))}" if roll.chance else "never"
            rows.append([roll.name, faces, bold(percent(roll.chance))])
            weapons.append({"name": roll.name, "highest": roll.highest, "p_fires": odds.rounded(roll.chance)})
        return Report({"range": self._range, "weapons": weapons}, [[Table(rows, "<<>")]])

    def roll(self, dice: Dice) -> list[bool]:
        return tracking.roll_tracking(self._rolls, dice)

    def report(self, result: list[bool]) -> Report:
        weapons = [
            {"name": roll.name, "highest": roll.highest, "fires": fires}
            for roll, fires in zip(self._rolls, result, strict=True)
        ]
        verdict = bold(f"{sum(result)} of {len(result)} may fire.")
        if not all(result):
            verdict += " The rest may not fire this turn."
        return Report({"range": self._range, "weapons": weapons}, [[verdict]])


PROCEDURE = Procedure(TrackRequest, Tracking)
