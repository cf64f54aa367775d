"""What goes inside other systems: salvos in magazines, and weapons in turrets."""

from collections.abc import Iterable, Iterator

from ftsheet.design.model import Design
from ftsheet.messages.problems import Problem, error, warning
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import evaluate_whole
from ftsheet.rules.tags import Tag


def feeds(systems: Iterable[Fitting], magazine_type: str) -> list[int | None]:
    """For each unit that draws on this type of magazine, in order, which one feeds it, counted from 0.

    Launchers that do not say are dealt out to the magazines in turn.
    """
    systems = list(systems)
    magazines = sum(system.number for system in systems if system.type == magazine_type)
    named = [s.settings.get("magazine", 0) for s in systems if s.spec.needs == magazine_type for _ in range(s.number)]
    free = [n for n in range(magazines) if n + 1 not in named] or list(range(magazines))
    dealt = (free[turn % len(free)] if free else None for turn in range(len(named)))
    return [next(dealt) if not number else number - 1 if number <= magazines else None for number in named]


def magazine_faults(design: Design) -> Iterator[Problem]:
    magazines = [s for s in design.systems if s.spec.panel == "magazines" for _ in range(s.number)]
    for magazine_type in dict.fromkeys(magazine.type for magazine in magazines):
        alike = [magazine for magazine in magazines if magazine.type == magazine_type]
        fed = feeds(design.systems, magazine_type)
        for number, magazine in enumerate(alike):
            yield from _load_faults(magazine)
            if number not in fed:
                yield warning("idle-magazine", "this magazine feeds no launcher; add one, or remove it", magazine.place)
        for launcher in design.systems:
            if launcher.spec.needs == magazine_type and launcher.settings.get("magazine", 0) > len(alike):
                message = f"there is no magazine {launcher.settings['magazine']}; the design has {len(alike)}"
                yield error("missing-system", f"{message}, so name one of those", launcher.place)


def _load_faults(magazine: Fitting) -> Iterator[Problem]:
    tracks = [track for track in magazine.spec.tracks if track.mass]
    load = sum(track.mass * evaluate_whole(track.length, magazine.values) for track in tracks)
    if load > magazine.rating:
        message = f"a load of mass {load} is too much for a magazine of {magazine.rating}; enlarge it, or load less"
        yield error("over-load", message, magazine.place)
    elif tracks and load < magazine.rating:
        message = (
            f"its salvos fill only {load} of this magazine's {magazine.rating} mass; resize it, or change the load"
        )
        yield warning("spare-load", message, magazine.place)


def turret_faults(design: Design) -> Iterator[Problem]:
    turrets = [system for system in design.systems if system.tagged(Tag.TURRET)]
    inside = [system for system in design.systems if system.turret and not system.tagged(Tag.TURRET)]
    for system in inside:
        if not (system.spec.weapon or system.spec.point_defence) or system.tagged(Tag.SPINAL):
            yield error("bad-turret", f"{system.name} cannot go in a turret; remove `turret=`", system.place)
        elif system.turret > len(turrets):
            fix = f"name one of its {len(turrets)}" if turrets else "add one, such as `turret FP F FS`"
            fix = fix if "turret" in design.catalogue.systems else "turrets need `rules: continuum`"
            yield error("bad-turret", f"the design has no turret {system.turret}; {fix}", system.place)
    for turret in turrets:
        if all(system.turret != turret.turret for system in inside):
            message = f"this turret is empty; add `turret={turret.turret}` to a weapon, or remove it"
            yield warning("empty-turret", message, turret.place)
