"""A target, from a design, from a description, or from a design with some figures changed."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.damage import DamageState, next_check, rows_completed
from ftsheet.combat.fire.fitted_systems import FittedSystems, fitted_systems
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.shields.base import Shield, ShieldContext, ShieldMemory, make_shield
from ftsheet.combat.shields.choice import NO_SHIELD, find_shield_type
from ftsheet.combat.weapons.fittings import read_in_play, split_fired
from ftsheet.messages.english import listing
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.arcs import read_bearing
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.rules.ground import ATMOSPHERES, nuclear_multiplier
from ftsheet.rules.hull import split_evenly
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship

_USUAL_ROWS = 4


def targets_for(
    question: TargetQuestion, ships: ShipSource, catalogue: Catalogue, firer: str | None = None
) -> dict[str, Target]:
    """Return the target under each type of shield that may be active: just one, unless the question leaves it open."""
    question = ships.as_target(question)
    ship = ships.ship(question.target) if question.target else None
    if ship and not ship.rows:
        fix = advice("fire at it with `resolve WEAPON`")
        raise refuse("wrong-kind", f"{ship.title} is small craft, which have no hull" + fix)
    systems = own = ships.systems_of(ship) if ship else fitted_systems(())
    if question.screen is not None or question.shields:
        systems = fitted_systems(tuple(defensive_systems(question, ships, catalogue)))
    rows = _hull_rows(question, ship.rows if ship else ())
    void, armour = _layers(question, ship, systems)
    damage = DamageState(void, armour, question.hull_damage, question.lost_from_end)
    context = shield_context_of(question, next_check(rows, damage))
    defences, defence_notes = _point_defence(question, own, ships, catalogue)
    kinds, notes = _active_shields(systems, question.active, catalogue)
    air, multiplier = _air(question, ship, ships.firing_ship(firer) if firer else None, catalogue)
    mass, speed = _mass_and_speed(question, ship)
    targets = {}
    for kind in kinds:
        shield, shield_state = _raise_shield(systems, kind, context, question.kept.get(kind, context))
        firing = _not_silenced(defences, shield, len(question.defences))
        targets[kind] = Target(
            name=ship.title if ship else "",
            rows=rows,
            shield=shield,
            damage_state=damage if shield_state is None else damage._replace(shield_state=shield_state),
            generators=ship.generators if ship else (),
            point_defence=firing,
            notes=notes,
            defence_notes=defence_notes if len(firing) == len(defences) else (_silence_note(shield),),
            kind=ship.design.kind if ship else "ship",
            stealth=systems.stealth(rows_completed(rows, damage.hull_lost), has_gone_active=question.gone_active),
            has_stealth_field=systems.has_stealth_field,
            ecm=systems.ecm,
            air=air,
            nuclear_multiplier=multiplier,
            mass=mass,
            speed=speed,
            chooses_defences=own.chooses_defences and question.pds is None and not question.defences,
            nearby_pds=tuple(defences[:1]) if question.pds and len(firing) < len(defences) else (),
        )
    return targets


def targets_against(fire: FireQuestion, target: TargetQuestion, ships: ShipSource) -> dict[str, Target]:
    """Return the target as this firer meets it, under each type of shield that may be the active one."""
    return targets_for(target, ships, ships.catalogue(target.target, fire.firer), fire.firer)


def only_target(targets: dict[str, Target]) -> Target:
    """Return the one target that `targets_for` gave, or refuse if the active shield has still to be chosen."""
    if len(targets) > 1:
        choices = listing((f"`{kind}`" for kind in (*targets, NO_SHIELD)), "or")
        raise refuse(
            "needs-active",
            "only one type of shield works in a turn" + advice("choose with ", option("active"), f": {choices}"),
        )
    return next(iter(targets.values()))


def shield_context_of(question: TargetQuestion, threshold_level: int = 6) -> ShieldContext:
    """Gather what a question says about the target's shield."""
    return ShieldContext(
        marks=tuple(question.marks),
        bearing=read_bearing(question.target_arc),
        next_check=threshold_level,
        memory=ShieldMemory(this_turn=(question.tries,)),
        projected=question.projected,
        area_absorbed=question.area_absorbed,
    )


def defensive_systems(question: TargetQuestion, ships: ShipSource, catalogue: Catalogue) -> list[Fitting]:
    """Return the target's own systems, with the question's screen in place of its own, and the question's shields."""
    systems = list(ships.ship(question.target).systems) if question.target else []
    if question.screen is not None:
        systems = [system for system in systems if system.spec.shield != "screen"]
    if question.screen:
        systems.append(fit(SystemRequest("screen", rating=question.screen), catalogue))
    for text in question.shields:
        shield = read_in_play(text, catalogue)
        is_boxes = shield.spec.panel in ("void", "regenerative")
        if not (shield.spec.shield or is_boxes or shield.tagged(Tag.STEALTH) or shield.tagged(Tag.JAMMER)):
            fix = advice("`ftsheet catalog shields` lists them")
            raise refuse("not-a-shield", f"{shield.name} is not a shield" + fix)
        systems.append(shield)
    return systems


def _hull_rows(question: TargetQuestion, own: tuple[int, ...]) -> tuple[int, ...]:
    boxes = sum(own) if question.hull is None else question.hull
    lost = question.hull_damage + question.lost_from_end
    if not boxes:
        if lost or question.hull_rows:
            fix = advice("give ", option("hull"), " or ", option("target"))
            raise refuse("needs-hull", "earlier damage and rows need a hull" + fix)
        return ()
    if lost >= boxes:
        raise refuse("destroyed", f"with {lost} of its {boxes} hull boxes lost, the target is already destroyed")
    return split_evenly(boxes, question.hull_rows or len(own) or _USUAL_ROWS)


def _layers(
    question: TargetQuestion, ship: "Ship | None", systems: FittedSystems
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the void boxes and the armour of each layer, innermost first. The two are of one length."""
    void, armour = (list(ship.void), list(ship.armour)) if ship else ([], [])
    if question.armour is not None:
        armour = list(question.armour)
    count = max(len(void), len(armour), *[layer for _, layer, _ in systems.described_boxes])
    void += [0] * (count - len(void))
    armour += [0] * (count - len(armour))
    for panel, layer, boxes in systems.described_boxes:
        (void if panel == "void" else armour)[layer - 1] += boxes
    return tuple(void), tuple(armour)


@lru_cache(maxsize=1024)
def _active_shields(
    systems: FittedSystems, active: str | None, catalogue: Catalogue
) -> tuple[Sequence[str], tuple[str, ...]]:
    """Return the types of shield that may be active, and a note about each that is taken to be off."""
    types = systems.shield_types
    if active:
        return [find_shield_type(active, types, catalogue)], ()
    kinds, notes = [], []
    for kind, units in types.items():
        # A shroud or a reflex field stops its ship's own fire, so one that comes with a design is off unless ordered.
        if all(unit.tagged(Tag.ORDERED) and unit.place for unit in units):
            fix = advice("if not, add ", option("active", kind))
            notes.append(f"Its {units[0].name.lower()} is taken to be off" + fix + ".")
        else:
            kinds.append(kind)
    return kinds or [NO_SHIELD], tuple(notes)


@lru_cache(maxsize=1024)
def _raise_shield(
    systems: FittedSystems, kind: str, asked: ShieldContext, kept: ShieldContext
) -> tuple[Shield, Hashable]:
    """Return one type of shield and its state. Equal arguments give the same object, which volleys are cached by."""
    context = asked._replace(marks=kept.marks, memory=kept.memory)
    units = systems.shield_types.get(kind)
    shield = make_shield(units, context) if units else Shield((), context)
    return shield, shield.initial_state()


def _air(question: TargetQuestion, ship: "Ship | None", firer: "Ship | None", catalogue: Catalogue) -> tuple[int, int]:
    """Return the level of air between the two, and what it multiplies a nuclear strike by.

    The air is the target's, or else that which a base fires up through. Only on the ground does it carry a blast.
    """
    grounds = [each.design.ground for each in (ship, firer) if each and each.design.ground]
    air = grounds[0].air if grounds else 0
    if question.atmosphere:
        air = list(ATMOSPHERES).index(question.atmosphere)
    is_in_space = ship.design.ground is None if ship else bool(grounds)
    if is_in_space:
        return air, 1
    hardening = ship.hardening if ship else 0
    if question.hardening is not None:
        hardening = question.hardening
    return air, nuclear_multiplier(air, hardening, catalogue.in_force)


def _mass_and_speed(question: TargetQuestion, ship: "Ship | None") -> tuple[int | None, int | None]:
    if ship is None:
        return question.target_mass or None, question.target_speed
    is_still = ship.design.ground and question.target_speed is None
    return question.target_mass or ship.mass or None, 0 if is_still else question.target_speed


def _not_silenced(defences: Sequence[Fitting], shield: Shield, named: int) -> tuple[Fitting, ...]:
    """Leave out the defences that the target's shield forbids. The last `named` may be a friend's, and all fire."""
    own = len(defences) - named
    return tuple([each for index, each in enumerate(defences) if index >= own or not shield.forbids_weapon(each)])


def _silence_note(shield: Shield) -> str:
    fix = advice("name a friend's with ", option("defence"))
    silent = f"The target's own point defence is silent under its {shield.name}, though any ship may fire at a bolt"
    return silent + fix + "."


def _point_defence(
    question: TargetQuestion, own: FittedSystems, ships: ShipSource, catalogue: Catalogue
) -> tuple[Sequence[Fitting], tuple[str, ...]]:
    """Return the target's point defence, and notes about it. Any that the question names replace its own."""
    if question.pds is None and not question.defences:
        if question.target and (cause := ships.silenced_defences(question.target)):
            return (), (f"Its point defence does not fire: {cause}.",)
        return _own_point_defence(own, question.fired)
    named = [fit(SystemRequest("pds", question.pds), catalogue)] if question.pds else []
    for text in question.defences:
        defence = read_in_play(text, catalogue)
        if not defence.spec.point_defence:
            message = f"{defence.name} cannot fire as point defence; name one such as `pds` or `B1`"
            raise refuse("not-a-defence", message)
        named.append(defence)
    return named, ()


@lru_cache(maxsize=1024)
def _own_point_defence(own: FittedSystems, fired: frozenset[str]) -> tuple[Sequence[Fitting], tuple[str, ...]]:
    """Return the systems that defend a ship unasked, less those that have `fired` this turn, and any notes."""
    systems = own.defences if own.chooses_defences else own.tagged(Tag.POINT_DEFENCE)
    ready, used = split_fired(systems, fired)
    if not used:
        return ready, ()
    count, fix = sum(system.number for system in used), advice(option("pds"), " N says otherwise")
    return ready, (f"{count} of its point defences have fired this turn, and are left out" + fix + ".",)
