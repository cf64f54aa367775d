"""The Fire view: a volley as it is tapped together, with the choices so far, then its odds, then its dice."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ftsheet.combat.fire.pick_lists import arc_choices, can_be_target, can_fire, idle_keys, setting_choices
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.raid.offers import list_launchers
from ftsheet.combat.weapons.fittings import ALREADY_FIRED, counted_name, read_in_play
from ftsheet.dice import odds as distributions
from ftsheet.fields.kinds import Distance, Several, Words
from ftsheet.fields.requests import parameters_of
from ftsheet.messages.english import tenths
from ftsheet.messages.problems import InputError, Problem, refuse
from ftsheet.messages.text import advice, option
from ftsheet.phrases.chances import chart_bars, percent, span
from ftsheet.phrases.craft import describe_flight
from ftsheet.phrases.fire import describe_target, fire_title
from ftsheet.procedures.base import Context, Plan
from ftsheet.procedures.plans.aiming import Aim
from ftsheet.procedures.plans.attack_choices import choose_attack
from ftsheet.procedures.plans.fire_at_craft import FireAtCraft
from ftsheet.procedures.plans.fire_at_ship import FireAtShip
from ftsheet.procedures.plans.previews import Forecast, forecast_fire, list_needle_choices
from ftsheet.procedures.plans.range_choice import RangeChoice, chosen_band, range_choices
from ftsheet.procedures.shared_fields import SmallCraftState
from ftsheet.procedures.short_forms import review_short_forms
from ftsheet.rules.catalogue import Catalogue
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.forms import Answer, Form
from ftsheet.web.words import describe_open_choice, list_unfired, name_shields, phrases, word_for_page

_COMMON_WEAPONS = (
    *("B1", "B2", "B3", "B4", "P-torp", "Needle", "SMP", "SML", "Fighters"),
    *("K1", "K2", "K3", "K4", "K5", "MKP"),
)


class TappedVolley:
    """A volley as the Fire view sends it. The view keeps fields of earlier choices, and any unused are ignored."""

    def __init__(self, context: Context, form: Form) -> None:
        fire, target = form.request(FireQuestion), form.request(TargetQuestion)
        is_group = context.battle and context.battle.group(fire.firer)
        self.ship = context.ships.firing_ship(fire.firer) if fire.firer and not is_group else None
        self.arcs = arc_choices(self.ship) if self.ship else []
        self.warnings: list[Problem] = []
        weapons = () if fire.firer else _split_short_forms(fire.weapons, target.target, context, self.warnings)
        fire = fire._replace(weapons=weapons, arc=(fire.arc or self.arcs[0].arc) if self.arcs else None)
        self.aim = Aim(context, fire, target, form.request(SmallCraftState), counts=form.counts("counts"))
        self._needle_aims = form.optional("aims", Several(Words())) or ()
        self._range, self._near, self._far = (form.optional(name, Distance()) for name in ("range", "near", "far"))

    @cached_property
    def bands(self) -> list[RangeChoice]:
        """The range bands to pick from."""
        return range_choices(self.aim)

    @cached_property
    def band(self) -> RangeChoice | None:
        """The band that holds the range that was typed, or else the one that was tapped."""
        if self._range is not None:
            return chosen_band(self.bands, self._range, self._range)
        return chosen_band(self.bands, self._near, self._far)

    def plan(self) -> FireAtShip | FireAtCraft:
        """The plan for the range that was typed, or for the band that was tapped."""
        if self._range is not None:
            return self.aim.plan(self._range, self._needle_aims)
        if self.bands and not self.band:
            raise refuse("needs-range", "the dice depend on the range; choose one" + advice("give ", option("range")))
        # If nothing fires at any range, any will do to say why.
        plan = self.aim.plan(self.band.middle if self.band else 1, self._needle_aims)
        label = self.band.label if self.band and not self.band.is_every_range else ""
        plan.heading = plan.heading._replace(title=fire_title(self.aim.battery, plan.volley.weapons, label))
        return plan


def list_common_weapons(catalogue: Catalogue) -> list[Answer]:
    """Return the weapons that have buttons of their own."""
    return [{"form": form, "name": counted_name(read_in_play(form, catalogue))} for form in _COMMON_WEAPONS]


def list_designs(index: DesignIndex, form: Form) -> Answer:
    """Return the designs that can be picked when no game is open."""
    designs = [
        {
            "id": entry.id,
            "group": entry.group,
            "name": entry.design.class_name or entry.path.name,
            "type": entry.design.type,
            "kind": entry.design.kind,
            "can_fire": can_fire(entry.design),
            "can_be_target": can_be_target(entry.design),
        }
        for entry in index.entries.values()
    ]
    return {"designs": designs}


def describe_choices(context: Context, form: Form) -> Answer:
    """Return the choices that are open, and what to roll if all are made. A missing choice is no failure."""
    answer: Answer = {"ready": False}
    try:
        answer["attack"] = choose_attack(context, form.text("firer"), form.text("target"))
        tapped = TappedVolley(context, form)
        answer["warnings"] = [word_for_page(warning.message) for warning in tapped.warnings]
        _add_firer(tapped, answer)
        _add_target(tapped, answer)
        _add_volley(tapped, answer)
    except InputError as failure:
        answer |= describe_open_choice(failure)
    return answer


def describe_odds(context: Context, form: Form) -> Answer:
    """Return the volley's charts and chances."""
    return describe_forecast(forecast_fire(TappedVolley(context, form).plan()))


def describe_forecast(forecast: Forecast) -> Answer:
    """Return some odds in the form that the page draws them from."""
    charts = [_describe_chart(noun, distribution) for noun, distribution in forecast.charts.items()]
    return {"charts": charts, "chances": forecast.chances, "notes": forecast.notes}


def plan_to_throw(context: Context, form: Form) -> Plan:
    """Plan the volley for the dice tray, or refuse if no weapon fires."""
    plan = TappedVolley(context, form).plan()
    if not plan.volley.weapons:
        raise refuse("needs-weapons", "nothing fires; choose another arc, range or weapon")
    return plan


def list_shield_choices(context: Context, target: str, active: str | None) -> Answer:
    """Return the shields that a ship may have up and the one that it has, if there is a choice."""
    return _describe_shields(Aim(context, FireQuestion(), TargetQuestion(target, active=active)))


def _describe_shields(aim: Aim) -> Answer:
    shields = aim.shield_choices()
    if not shields:
        return {}
    return {"shields": name_shields(shields), "active": next(iter(aim.targets)) if len(aim.targets) == 1 else None}


def _split_short_forms(
    texts: Sequence[str], target: str | None, context: Context, warnings: list[Problem]
) -> tuple[str, ...]:
    """Read each text as a command line would, so that `2xB3 3xB2` is two short forms. Add to `warnings`."""
    forms: list[str] = []
    for text in texts:
        given = {"weapons": text.split(), "target": target}
        values, more = review_short_forms(parameters_of(FireQuestion), given, context, is_from_shell=True)
        forms += Several(Words()).check(values["weapons"])
        warnings += more
    return tuple(forms)


def _add_firer(tapped: TappedVolley, answer: Answer) -> None:
    if tapped.ship:
        answer["arcs"] = [arc._asdict() for arc in tapped.arcs]
        answer["settings"] = setting_choices(tapped.ship)
    aim = tapped.aim
    if tapped.ship and aim.fire.firer and aim.target.target and not aim.flight:
        answer["launchers"] = [each._asdict() for each in list_launchers(aim.fire.firer, aim.context.ships)]
    answer["evades"] = bool(aim.flight and aim.flight.boats)
    answer["weapons"] = [weapon._asdict() for weapon in aim.picked_weapons.weapons]
    answer["fired"] = [each.name for each in aim.battery.unfired if each.reason.code == ALREADY_FIRED.code]


def _add_target(tapped: TappedVolley, answer: Answer) -> None:
    aim = tapped.aim
    if aim.flight:
        answer["target"] = describe_flight(aim.flight)
    else:
        is_settled = len(aim.targets) == 1
        target = next(iter(aim.targets.values()))
        answer |= _describe_shields(aim)
        answer["target"] = describe_target(target._replace(name=""), with_shield=is_settled)
    answer["bands"] = [_describe_band(band, is_chosen=band == tapped.band) for band in tapped.bands]


def _add_volley(tapped: TappedVolley, answer: Answer) -> None:
    plan = tapped.plan()
    volley = plan.volley
    if isinstance(plan, FireAtShip) and (aiming := list_needle_choices(tapped.aim, plan)):
        answer |= {"aims": aiming.systems, "needles": aiming.needles}
    answer["idle"] = sorted(idle_keys(volley.weapons, volley.unfired))
    answer["rolls"] = [phrases(row) for row in plan.dice_rows()]
    answer["held"] = list_unfired(volley.unfired)
    # The page lists those that have fired among the weapons, and gives a reason only for the others.
    answer["unable"] = list_unfired(each for each in volley.unfired if each.reason.code != ALREADY_FIRED.code)
    answer["needs_setting"] = any(each.reason.code == "not-set" for each in volley.unfired)
    answer["notes"] = [word_for_page(note) for note in volley.notes]
    answer["ready"] = bool(volley.weapons)


def _describe_band(band: RangeChoice, *, is_chosen: bool) -> Answer:
    return {
        "near": float(band.near),
        "far": None if band.far is None else float(band.far),
        "label": band.label,
        "dice": band.dice,
        "at_most": band.is_ceiling,
        "chosen": is_chosen,
    }


def _describe_chart(noun: str, distribution: Mapping[int, float]) -> Answer:
    bars = chart_bars(distribution)
    return {
        "noun": noun,
        "mean": tenths(distributions.mean(distribution)),
        "usually": span(*distributions.likely_span(distribution)),
        "bars": [{"label": bar.label, "chance": bar.chance, "percent": percent(bar.chance)} for bar in bars],
    }
