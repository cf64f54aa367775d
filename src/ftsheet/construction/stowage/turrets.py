"""The rules for weapons that are mounted in turrets."""

from collections.abc import Iterator

from ftsheet.design.model import Design
from ftsheet.messages.problems import Problem, error, warning
from ftsheet.rules.tags import Tag


def turret_faults(design: Design) -> Iterator[Problem]:
    """Yield a problem for each system that cannot be in the turret that it names, and for each empty turret."""
    turrets = [system for system in design.systems if system.tagged(Tag.TURRET)]
    inside = [system for system in design.systems if system.turret and not system.tagged(Tag.TURRET)]
    for system in inside:
        if not (system.spec.weapon or system.spec.point_defence) or system.tagged(Tag.SPINAL):
            yield error("bad-turret", f"{system.name} cannot go in a turret; remove `turret=`", system.place)
        elif system.turret > len(turrets):
            fix = _advise_on_missing_turret(design, len(turrets))
            yield error("bad-turret", f"the design has no turret {system.turret}; {fix}", system.place)
    for turret in turrets:
        if all(system.turret != turret.turret for system in inside):
            message = f"this turret is empty; add `turret={turret.turret}` to a weapon, or remove it"
            yield warning("empty-turret", message, turret.place)


def _advise_on_missing_turret(design: Design, turret_count: int) -> str:
    if "turret" not in design.catalogue.systems:
        return "turrets need `rules: continuum`"
    return f"name one of its {turret_count}" if turret_count else "add one, such as `turret FP F FS`"
