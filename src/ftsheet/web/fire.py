"""A volley as it is tapped together: the choices so far, then its odds, then its dice."""

from collections.abc import Mapping
from functools import cached_property

from ftsheet.battle.outcomes.craft import flight_named, record_fire_at_craft, record_shots
from ftsheet.battle.outcomes.fire import needle_targets, record_fire
from ftsheet.battle.state import BattleState
from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.attack.rolled import roll_fire
from ftsheet.combat.craft import fire_at_craft
from ftsheet.combat.craft.fire_at_craft import CraftVolley, Flight
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.targets import defensive_systems, only_target, targets_for
from ftsheet.combat.fire.volley import Volley, volley_at
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.combat.shields.choice import shield_types
from ftsheet.dice import odds as distributions
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import tenths
from ftsheet.messages.problems import InputError, refuse
from ftsheet.phrases import chances, craft
from ftsheet.phrases import fire as words
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag
from ftsheet.web import gunnery
from ftsheet.web.forms import Answer, Form
from ftsheet.web.gunnery import Span
from ftsheet.web.procedures import checks_owed
from ftsheet.web.tray import Procedure, Result
from ftsheet.web.words import phrases, shield_names, without_options


class Aim:
    """One question. Each part is worked out when it is wanted, so a plan can show all that comes before a fault."""

    def __init__(self, table: ShipSource, form: Form) -> None:
        self.table, self.form = table, form
        self.battle = table if isinstance(table, BattleState) else None
        self.firer, self.target = form.text("firer"), form.text("target")
        is_ship = bool(self.firer) and not (self.battle and self.battle.group(self.firer))
        self.arcs = gunnery.arcs_of(table, self.firer) if self.firer and is_ship else []
        self.fire = FireQuestion(
            weapons=() if self.firer else form.texts("weapons"),
            firer=self.firer,
            arc=(form.text("arc") or self.arcs[0]["arc"]) if self.arcs else None,
            setting=form.texts("setting"),
            power=form.number("power"),
            firecons=form.number("firecons"),
        )
        self.defence = TargetQuestion(
            target=self.target,
            screen=form.number("screen", 0, 2),
            armour=form.numbers("armour", 0, 10_000, 8) or None,
            hull=form.number("hull", 1),
            hull_damage=form.number("hull_damage") or 0,
            shields=form.texts("shields"),
            active=form.text("active"),
            target_arc=form.text("target_arc"),
            pds=form.number("pds", 0, 500),
            area_absorbed=form.number("area_absorbed"),
            target_speed=form.number("target_speed"),
            target_mass=form.number("target_mass", 1),
        )

    @cached_property
    def flight(self) -> Flight | None:
        """The target, if it is craft."""
        evasion = self.form.number("evasion") or 0
        if self.target and self.battle and (self.battle.group(self.target) or self.table.ship(self.target).boats):
            return flight_named(self.battle, self.target, evasion)
        if self.target and (ship := self.table.ship(self.target)).boats:
            return fire_at_craft.flight_of(ship, evasion, (), ship.endurance)
        return None

    @cached_property
    def choice(self) -> tuple[Battery, list[Answer]]:
        counts = self.form.counts("counts")
        return gunnery.chosen_battery(self.fire, self.defence, self.table, counts, at_craft=bool(self.flight))

    @cached_property
    def targets(self) -> dict[str, Target]:
        return targets_for(self.defence, self.table, self.table.catalogue(self.target, self.firer), self.firer)

    @cached_property
    def spans(self) -> list[Span]:
        if self.flight:
            return gunnery.spans_at_craft(self.volley_at_craft)
        return gunnery.spans_at_ship(self.choice[0], only_target(self.targets))

    @cached_property
    def span(self) -> Span | None:
        """The one that holds the range, or the band that was tapped. If there is just one, it need not be tapped."""
        exact, near = self.form.distance("range"), self.form.distance("near")
        wanted = (exact, exact) if exact is not None else (near, self.form.distance("far"))
        if wanted[0] is None:
            return self.spans[0] if len(self.spans) == 1 else None
        return next((span for span in self.spans if span.holds(wanted[0], wanted[1])), None)

    @cached_property
    def volley(self) -> Volley | CraftVolley:
        distance = self.form.distance("range")
        if distance is None and not self.span and self.spans:
            raise refuse("needs-range", "the dice depend on the range; choose one")
        return self.volley_at(distance if distance is not None else self.span.middle if self.span else 1)

    def volley_at(self, distance: Number) -> Volley | CraftVolley:
        if self.flight:
            return self.volley_at_craft(distance)
        return volley_at(self.choice[0], distance, only_target(self.targets))

    def volley_at_craft(self, distance: Number) -> CraftVolley:
        assert self.flight
        return fire_at_craft.volley_at_craft(self.choice[0], distance, self.flight)

    def described(self, *, by_name: bool) -> str:
        if self.flight:
            return craft.flight_described(self.flight)
        target = next(iter(self.targets.values()))
        return words.described(target if by_name else target._replace(name=""), with_shield=len(self.targets) == 1)

    @property
    def heading(self) -> list[str]:
        exact = self.form.distance("range")
        band = self.span.label if exact is None and self.span and self.span.label != "any" else None
        return words.heading(self.choice[0], self.volley.weapons, band or exact, self.described(by_name=True))


def plan(table: ShipSource, form: Form) -> Answer:
    """The choices that are open, and what to roll if all are made. A choice that is lacking is no failure."""
    answer = Answer(ready=False)
    try:
        _fill_plan(Aim(table, form), answer)
    except InputError as failure:
        problem = failure.problems[0]
        answer["needs"] = "range" if problem.code == "needs-range" else problem.needs
        answer["problem"] = without_options(problem.message)
    return answer


def _fill_plan(aim: Aim, answer: Answer) -> None:
    if aim.firer and aim.arcs:
        answer["arcs"] = aim.arcs
        answer["settings"] = gunnery.settings_of(aim.table, aim.firer)
    answer["evades"] = bool(aim.flight and aim.flight.boats)
    answer["weapons"] = aim.choice[1]
    if not aim.flight:
        answer |= _shields(aim)
    answer["target"] = aim.described(by_name=False)
    answer["bands"] = [
        {
            "near": float(s.near),
            "far": s.far and float(s.far),
            "label": s.label,
            "dice": s.dice,
            "at_most": s.is_ceiling,
            "chosen": s == aim.span,
        }
        for s in aim.spans
    ]
    volley = aim.volley
    if isinstance(volley, Volley):
        rows = words.roll_rows(volley.engagement)
        needles = sum(bool(shot.weapon.as_weapon.snipes) for shot in volley.engagement.shots)
        if needles and aim.battle and aim.target:
            parts = needle_targets(aim.battle.ship_state(aim.target))
            answer["aims"] = {p.id: p.name for p in parts}
            answer["needles"] = needles
    else:
        assert aim.flight
        rows = chances.ask_rows(craft.asks_at_craft(volley, aim.flight))
    answer["idle"] = sorted(gunnery.idle_keys(volley))
    answer["rolls"] = [phrases(row) for row in rows]
    answer["held"] = [[unfired.name, without_options(unfired.reason.text)] for unfired in volley.unfired]
    answer["notes"] = [without_options(note) for note in volley.notes]
    answer["ready"] = bool(volley.weapons)


def _shields(aim: Aim) -> Answer:
    """Those to choose among. In a game, an order that stands settles it."""
    if aim.battle and aim.target and aim.battle.as_target(TargetQuestion(aim.target)).active:
        return {}
    types = shield_types(defensive_systems(aim.defence, aim.table, aim.table.catalogue(aim.target, aim.firer)))
    if len(types) < 2 and not any(unit.tagged(Tag.ORDERED) for units in types.values() for unit in units):
        return {}
    return {"shields": shield_names(types), "active": next(iter(aim.targets)) if len(aim.targets) == 1 else None}


def odds(table: ShipSource, form: Form) -> Answer:
    aim = Aim(table, form)
    if not isinstance(volley := aim.volley, Volley):
        assert aim.flight
        kills = fire_at_craft.craft_odds(volley, aim.flight)
        all_killed = chances.percent(kills.get(sum(map(bool, aim.flight.hits)), 0))
        return {"charts": [_chart("Kills", kills)], "chances": {"All destroyed": all_killed}, "notes": []}
    result = fire_odds(volley.engagement)
    charts = [_chart("Damage", result.damage)] * (len(result.damage) > 1 or not result.tallies)
    return {
        "charts": charts + [_chart(f"{name}s", hits) for name, hits in result.tallies.items()],
        "chances": words.chances_of(result, volley.engagement.target),
        "notes": words.simulation_note([result]),
    }


def _chart(noun: str, distribution: Mapping[int, float]) -> Answer:
    bars = chances.chart_rows(distribution)
    return {
        "noun": noun,
        "mean": tenths(distributions.mean(distribution)),
        "usually": chances.span(*distributions.likely_span(distribution)),
        "bars": [{"label": label, "chance": chance, "percent": chances.percent(chance)} for label, chance in bars],
    }


def roll(table: ShipSource, form: Form) -> Procedure:
    aim = Aim(table, form)
    volley = aim.volley
    if not volley.weapons:
        raise refuse("needs-weapons", "nothing fires; choose another arc, range or weapon")

    def run(dice: Dice) -> Result:
        result = _at_ship(aim, volley, dice) if isinstance(volley, Volley) else _at_craft(aim, volley, dice)
        if not aim.battle:
            return result
        step = aim.battle.finish_step(procedure.title, dice)
        # What the target marks has been said already.
        others = [line for line in (step.lines if step else ()) if not line.startswith(f"{aim.target} ")]
        return result._replace(recorded=others if step else None)

    procedure = Procedure(aim.heading, run)
    return procedure


def _at_ship(aim: Aim, volley: Volley, dice: Dice) -> Result:
    outcome = roll_fire(volley.engagement, dice)
    if aim.battle:
        record_fire(aim.battle, aim.firer, aim.target, volley, outcome, aim.form.texts("aims"))
    lines = words.result_lines(outcome)
    if outcome.check_waits or outcome.destroyed or not aim.target:
        return Result(lines)
    if aim.battle:
        return Result(lines, None, checks_owed(aim.battle.ship_state(aim.target)))
    return Result(lines, None, [{"ship": aim.target, **check._asdict()} for check in outcome.checks])


def _at_craft(aim: Aim, volley: CraftVolley, dice: Dice) -> Result:
    assert aim.flight and aim.target
    has_mishaps = "small-craft-damage" in aim.choice[0].catalogue.in_force
    left, mishaps = fire_at_craft.roll_at_craft(volley, aim.flight, dice, mishaps=has_mishaps)
    if aim.battle:
        record_shots(aim.battle, aim.firer, volley.weapons)
        record_fire_at_craft(aim.battle, aim.target, aim.flight, left, mishaps)
    return Result([*craft.loss_lines(aim.flight, left), *(mishap.text for mishap in mishaps)])
