"""A target, from a design, from a description, or from a design with some figures changed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ftsheet.combat.damage import Condition, next_check, rows_completed
from ftsheet.combat.engagement import Target
from ftsheet.combat.shields.base import Shield, Situation, make_shield
from ftsheet.combat.table import Table, bearing, in_play
from ftsheet.construction.hull import split_evenly, stealth_rows
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, Request, fit
from ftsheet.rules.ground import ATMOSPHERES, nuclear_multiplier
from ftsheet.source.problems import refuse
from ftsheet.source.wording import listing, quote, squash

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship

NO_SHIELD = "none"


class TargetQuestion(NamedTuple):
    """Each field is the `resolve` option of the same name."""

    target: str | None = None
    screen: int | None = None
    armour: Sequence[int] | None = None
    hull: int | None = None
    hull_rows: int | None = None
    shields: Sequence[str] = ()
    active: str | None = None
    target_arc: str | None = None
    hull_damage: int = 0
    lost_from_end: int = 0
    marks: Sequence[int] = ()
    tries: int = 0
    projected: int = 0
    area_absorbed: int | None = None
    pds: int | None = None
    defences: Sequence[str] = ()
    atmosphere: str | None = None
    hardening: int | None = None
    target_speed: int | None = None
    target_mass: int | None = None
    kept: Mapping[str, Situation] = {}
    """No option: the marks and tries that a battle has kept, by type of shield."""
    fired: frozenset[str] = frozenset()
    """Nor this: the units that have fired this turn."""


def targets_for(
    question: TargetQuestion, table: Table, catalogue: Catalogue, firer: str | None = None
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
    condition = Condition(
        void=tuple(sum(boxes for on, boxes in void if on == layer) for layer in layers),
        armour=armour + (0,) * (len(layers) - len(armour)),
        hull_lost=question.hull_damage,
        lost_from_end=question.lost_from_end,
    )
    situation = situation_of(question)._replace(next_check=next_check(rows, condition))
    defences = _point_defence(question, ship.systems if ship else (), catalogue)
    name = ship.title if ship else ""
    types = shield_types(systems)
    chosen = _choose(types, question, catalogue)
    off = [kind for kind in types if kind not in chosen and not question.active]
    notes = tuple(f"Its {types[kind][0].name.lower()} is taken to be off; if not, add --active {kind}." for kind in off)
    surroundings = {
        **_through_air(question, ship, table.ship(firer) if firer else None, catalogue),
        "defence_notes": tuple(_defence_notes(question, ship.systems if ship else ())),
        "kind": ship.design.kind if ship else "ship",
        "stealth": stealth_of(systems, rows_completed(rows, condition.hull_lost)),
        "has_stealth_field": any(system.tagged("stealth") and system.tagged("field") for system in systems),
        "figures": _figures(question, ship),
    }
    ecm = sum(system.number for system in systems if system.tagged("jammer"))
    targets = {}
    for kind in chosen:
        kept = question.kept.get(kind, situation)
        own = situation._replace(marks=kept.marks, tries=kept.tries)
        shield = make_shield(types[kind], own) if kind in types else Shield((), own)
        charged = condition._replace(charge=shield.first_charge())
        # Defences that the question names may be a friend's, so only the design's own fall silent.
        allowed = tuple(defence for defence in defences if not (defence.place and shield.forbids(defence)))
        targets[kind] = Target(
            name, rows, shield, charged, ship.generators if ship else (), allowed, notes, ecm=ecm, **surroundings
        )
    return targets


def only_target(targets: dict[str, Target]) -> Target:
    if len(targets) > 1:
        choices = listing((f"`{kind}`" for kind in (*targets, NO_SHIELD)), "or")
        raise refuse("needs-active", f"only one type of shield works in a turn; choose with --active: {choices}")
    return next(iter(targets.values()))


def situation_of(question: TargetQuestion) -> Situation:
    return Situation(
        marks=tuple(question.marks),
        bearing=bearing(question.target_arc),
        tries=(question.tries,),
        projected=question.projected,
        area_absorbed=question.area_absorbed,
    )


def defensive_systems(question: TargetQuestion, table: Table, catalogue: Catalogue) -> list[Fitting]:
    systems = list(table.ship(question.target).systems) if question.target else []
    if question.screen is not None:
        systems = [system for system in systems if system.spec.shield != "screen"]
        systems += [fit(Request("screen", rating=question.screen), catalogue)] if question.screen else []
    for text in question.shields:
        shield = in_play(text, catalogue)
        if not (
            shield.spec.shield
            or shield.spec.panel in ("void", "regenerative")
            or shield.tagged("stealth")
            or shield.tagged("jammer")
        ):
            raise refuse("not-a-shield", f"`{shield.type}` is not a shield; `ftsheet catalog shields` lists them")
        systems.append(shield)
    return systems


def shield_types(systems: Iterable[Fitting]) -> dict[str, list[Fitting]]:
    """Generators that work together, by the name that `--active` knows them by."""
    by_rule: dict[str, list[Fitting]] = {}
    for system in sorted(systems, key=lambda system: (system.spec.panel == "emitters", bool(system.variants))):
        if system.spec.shield:
            by_rule.setdefault(system.spec.shield, []).append(system)
    types: dict[str, list[Fitting]] = {}
    for units in by_rule.values():
        name = units[0].type
        types["-".join((name, *units[0].variants)) if name in types else name] = units
    return types


def named_type(typed: str, types: dict[str, list[Fitting]], catalogue: Catalogue) -> str:
    word = squash(typed)
    if word in (NO_SHIELD, "off"):
        return NO_SHIELD
    word = word.rstrip("0123456789")
    meanings = {*catalogue.spellings.get(word, ()), *catalogue.spellings.get(word.removesuffix("s"), ())}
    for is_meant in (
        lambda kind: squash(kind) in (word, f"{word}shield"),
        lambda kind: word == types[kind][0].spec.shield or any(unit.type in meanings for unit in types[kind]),
    ):
        if found := next(filter(is_meant, types), None):
            return found
    has = f"choose {listing((f'`{kind}`' for kind in (*types, NO_SHIELD)), 'or')}" if types else "it has no shields"
    raise refuse("needs-active", f"the ship has no {quote(typed)} to make active; {has}")


def _choose(types: dict[str, list[Fitting]], question: TargetQuestion, catalogue: Catalogue) -> list[str]:
    if question.active:
        return [named_type(question.active, types, catalogue)]
    # A shroud or a reflex field stops its ship's own fire, so one that comes with a design is off unless ordered.
    usual = [kind for kind, units in types.items() if not all(u.tagged("ordered") and u.place for u in units)]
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
    return min(2, hull + sum(s.number for s in systems if s.tagged("stealth") and s.spec.panel != "hull"))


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
        raise refuse("needs-hull", "earlier damage and rows need a hull; give --hull or --target")
    if boxes and lost >= boxes:
        raise refuse("destroyed", f"with {lost} of its {boxes} hull boxes lost, the target is already destroyed")
    return split_evenly(boxes, question.hull_rows or len(own) or 4) if boxes else ()


def _point_defence(question: TargetQuestion, own: Iterable[Fitting], catalogue: Catalogue) -> tuple[Fitting, ...]:
    """A design brings those systems that do nothing else. Any that the question names take their place."""
    if question.pds is None and not question.defences:
        unused = (s._replace(number=s.number - len(question.fired.intersection(s.ids))) for s in own)
        return tuple(system for system in unused if system.tagged("point-defence") and system.number)
    named = [fit(Request("pds", question.pds), catalogue)] if question.pds else []
    for defence in (in_play(text, catalogue) for text in question.defences):
        if not defence.spec.point_defence:
            raise refuse(
                "not-a-defence", f"{defence.name} cannot fire as point defence; name one such as `pds` or `B1`"
            )
        named.append(defence)
    return tuple(named)


def _defence_notes(question: TargetQuestion, own: Sequence[Fitting]) -> Iterator[str]:
    if question.pds is not None or question.defences:
        return
    dedicated = [system for system in own if system.tagged("point-defence")]
    if used := sum(len(question.fired.intersection(system.ids)) for system in dedicated):
        yield f"{used} of its point defences have fired this turn, and are left out; --pds N says otherwise."
    able = [
        system for system in own if system.spec.point_defence and not system.spec.point_defence.get("own_ship_only")
    ]
    if able and not dedicated:
        count = sum(system.number for system in able if system.type == able[0].type)
        yield f"It has no PDS, but could defend itself: add --defence {count}x{able[0].type}."
