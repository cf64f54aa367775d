"""A target, from a design, from a description, or from a design with some figures changed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.damage import DamageState, next_check, rows_completed
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.shields.base import Shield, ShieldContext, ShieldMemory, make_shield
from ftsheet.combat.weapons.bearing import read_bearing
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.construction.hull import split_evenly, stealth_rows
from ftsheet.messages.english import listing
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.rules.ground import ATMOSPHERES, nuclear_multiplier
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship
from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.combat.shields.choice import NO_SHIELD, named_type, shield_types


def targets_for(
    question: TargetQuestion, table: ShipSource, catalogue: Catalogue, firer: str | None = None
) -> dict[str, Target]:
    """The target under each shield that may be the active one. There is just one unless the question leaves it open."""
    question = table.as_target(question)
    ship = table.ship(question.target) if question.target else None
    if ship and not ship.rows:
        raise refuse("wrong-kind", f"{ship.title} is small craft, which have no hull; fire at it with `resolve WEAPON`")
    systems = defensive_systems(question, table, catalogue)
    armour = tuple(question.armour if question.armour is not None else ship.armour if ship else ())
    for boxes in (s for s in systems if s.spec.panel == "regenerative" and not s.place):
        layer = boxes.settings["layer"]
        armour += (0,) * (layer - len(armour))
        armour = (*armour[: layer - 1], armour[layer - 1] + boxes.number * boxes.rating, *armour[layer:])
    void = list(enumerate(ship.void if ship else (), 1))
    void += [
        (s.settings.get("layer", 1), s.number * s.rating) for s in systems if s.spec.panel == "void" and not s.place
    ]
    layers = range(1, max([len(armour), *(layer for layer, _ in void)]) + 1)
    rows = _rows(question, ship.rows if ship else ())
    condition = DamageState(
        void=tuple(sum(boxes for on, boxes in void if on == layer) for layer in layers),
        armour=armour + (0,) * (len(layers) - len(armour)),
        hull_lost=question.hull_damage,
        lost_from_end=question.lost_from_end,
    )
    context = shield_context_of(question)._replace(next_check=next_check(rows, condition))
    defences = _point_defence(question, ship.systems if ship else (), catalogue)
    name = ship.title if ship else ""
    types = shield_types(systems)
    chosen = _choose(types, question, catalogue)
    off = [kind for kind in types if kind not in chosen and not question.active]
    notes = tuple(
        f"Its {types[kind][0].name.lower()} is taken to be off" + advice("if not, add ", option("active", kind)) + "."
        for kind in off
    )
    surroundings = {
        **_through_air(question, ship, table.ship(firer) if firer else None, catalogue),
        "defence_notes": tuple(_defence_notes(question, ship.systems if ship else ())),
        "kind": ship.design.kind if ship else "ship",
        "stealth": stealth_of(systems, rows_completed(rows, condition.hull_lost)),
        "has_stealth_field": any(system.tagged(Tag.STEALTH) and system.tagged(Tag.FIELD) for system in systems),
        "figures": _figures(question, ship),
    }
    ecm = sum(system.number for system in systems if system.tagged(Tag.JAMMER))
    targets = {}
    for kind in chosen:
        kept = question.kept.get(kind, context)
        own = context._replace(marks=kept.marks, memory=kept.memory)
        shield = make_shield(types[kind], own) if kind in types else Shield((), own)
        charged = condition._replace(shield_state=shield.initial_state())
        # Defences that the question names may be a friend's, so only the design's own fall silent.
        allowed = tuple(defence for defence in defences if not (defence.place and shield.forbids(defence)))
        targets[kind] = Target(
            name, rows, shield, charged, ship.generators if ship else (), allowed, notes, ecm=ecm, **surroundings
        )
    return targets


def only_target(targets: dict[str, Target]) -> Target:
    if len(targets) > 1:
        choices = listing((f"`{kind}`" for kind in (*targets, NO_SHIELD)), "or")
        raise refuse(
            "needs-active",
            "only one type of shield works in a turn" + advice("choose with ", option("active"), f": {choices}"),
        )
    return next(iter(targets.values()))


def shield_context_of(question: TargetQuestion) -> ShieldContext:
    return ShieldContext(
        marks=tuple(question.marks),
        bearing=read_bearing(question.target_arc),
        memory=ShieldMemory(this_turn=(question.tries,)),
        projected=question.projected,
        area_absorbed=question.area_absorbed,
    )


def defensive_systems(question: TargetQuestion, table: ShipSource, catalogue: Catalogue) -> list[Fitting]:
    systems = list(table.ship(question.target).systems) if question.target else []
    if question.screen is not None:
        systems = [system for system in systems if system.spec.shield != "screen"]
        systems += [fit(SystemRequest("screen", rating=question.screen), catalogue)] if question.screen else []
    for text in question.shields:
        shield = read_in_play(text, catalogue)
        if not (
            shield.spec.shield
            or shield.spec.panel in ("void", "regenerative")
            or shield.tagged(Tag.STEALTH)
            or shield.tagged(Tag.JAMMER)
        ):
            raise refuse("not-a-shield", f"`{shield.type}` is not a shield; `ftsheet catalog shields` lists them")
        systems.append(shield)
    return systems


def _choose(types: dict[str, list[Fitting]], question: TargetQuestion, catalogue: Catalogue) -> list[str]:
    if question.active:
        return [named_type(question.active, types, catalogue)]
    # A shroud or a reflex field stops its ship's own fire, so one that comes with a design is off unless ordered.
    usual = [kind for kind, units in types.items() if not all(u.tagged(Tag.ORDERED) and u.place for u in units)]
    return usual or [NO_SHIELD]


def _through_air(
    question: TargetQuestion, ship: "Ship | None", firer: "Ship | None", catalogue: Catalogue
) -> dict[str, Any]:
    """The air is the target's, or else that which a base fires up through. Only on the ground does it carry a blast."""
    grounds = [each.design.ground for each in (ship, firer) if each and each.design.ground]
    air = list(ATMOSPHERES).index(question.atmosphere) if question.atmosphere else grounds[0].air if grounds else 0
    hardened = question.hardening if question.hardening is not None else ship.hardening if ship else 0
    is_in_space = ship.design.ground is None if ship else bool(grounds)
    return {
        "air": air,
        "nuclear_multiplier": 1 if is_in_space else nuclear_multiplier(air, hardened, catalogue.in_force),
    }


def stealth_of(systems: Sequence[Fitting], rows_lost: int = 0) -> int:
    hull = sum(row > rows_lost for s in systems if s.spec.panel == "hull" for row in stealth_rows(s.rating))
    return min(2, hull + sum(s.number for s in systems if s.tagged(Tag.STEALTH) and s.spec.panel != "hull"))


def _figures(question: TargetQuestion, ship: "Ship | None") -> dict[str, int]:
    is_still = bool(ship and ship.design.ground)
    figures = {
        "target_mass": question.target_mass or (ship.mass or None if ship else None),
        "target_speed": 0 if is_still and question.target_speed is None else question.target_speed,
    }
    return {name: figure for name, figure in figures.items() if figure is not None}


def _rows(question: TargetQuestion, own: tuple[int, ...]) -> tuple[int, ...]:
    boxes = sum(own) if question.hull is None else question.hull
    lost = question.hull_damage + question.lost_from_end
    if not boxes and (lost or question.hull_rows):
        raise refuse(
            "needs-hull",
            "earlier damage and rows need a hull" + advice("give ", option("hull"), " or ", option("target")),
        )
    if boxes and lost >= boxes:
        raise refuse("destroyed", f"with {lost} of its {boxes} hull boxes lost, the target is already destroyed")
    return split_evenly(boxes, question.hull_rows or len(own) or 4) if boxes else ()


def _point_defence(question: TargetQuestion, own: Iterable[Fitting], catalogue: Catalogue) -> tuple[Fitting, ...]:
    """A design brings those systems that do nothing else. Any that the question names take their place."""
    if question.pds is None and not question.defences:
        unused = (s._replace(number=s.number - len(question.fired.intersection(s.ids))) for s in own)
        return tuple(system for system in unused if system.tagged(Tag.POINT_DEFENCE) and system.number)
    named = [fit(SystemRequest("pds", question.pds), catalogue)] if question.pds else []
    for defence in (read_in_play(text, catalogue) for text in question.defences):
        if not defence.spec.point_defence:
            raise refuse(
                "not-a-defence", f"{defence.name} cannot fire as point defence; name one such as `pds` or `B1`"
            )
        named.append(defence)
    return tuple(named)


def _defence_notes(question: TargetQuestion, own: Sequence[Fitting]) -> Iterator[str]:
    if question.pds is not None or question.defences:
        return
    dedicated = [system for system in own if system.tagged(Tag.POINT_DEFENCE)]
    if used := sum(len(question.fired.intersection(system.ids)) for system in dedicated):
        fix = advice(option("pds"), " N says otherwise")
        yield f"{used} of its point defences have fired this turn, and are left out" + fix + "."
    able = [system for system in own if system.spec.point_defence and not system.spec.point_defence.own_ship_only]
    if able and not dedicated:
        count = sum(system.number for system in able if system.type == able[0].type)
        yield "It has no PDS, but could defend itself: add " + option("defence", f"{count}x{able[0].type}") + "."
