"""Which magazine feeds each launcher, and whether a magazine's load fits it."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from ftsheet.design.model import Design
from ftsheet.messages.problems import Problem, error, warning
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import evaluate_whole


def assign_magazines(systems: Sequence[Fitting], magazine_type: str) -> list[int | None]:
    """Return, for each launcher that needs this type of magazine, the index of the one that feeds it, if any does.

    Launchers that do not name a magazine take those that no other names, in turn.
    """
    magazine_count = sum(system.number for system in systems if system.type == magazine_type)
    launchers = [system for system in systems if system.spec.needs == magazine_type for _ in range(system.number)]
    # A design counts magazines from 1, so 0 means that none is named.
    named = [launcher.settings.get("magazine", 0) for launcher in launchers]
    unnamed = [index for index in range(magazine_count) if index + 1 not in named]
    spare = cycle(unnamed or range(magazine_count))
    assigned: list[int | None] = []
    for number in named:
        if not number:
            assigned.append(next(spare, None))
        elif number <= magazine_count:
            assigned.append(number - 1)
        else:
            assigned.append(None)
    return assigned


def magazine_faults(design: Design) -> Iterator[Problem]:
    """Yield a problem for each magazine that is badly loaded or unused, and each launcher that names a missing one."""
    magazines = [system for system in design.systems if system.spec.panel == "magazines" for _ in range(system.number)]
    for magazine_type in dict.fromkeys(magazine.type for magazine in magazines):
        alike = [magazine for magazine in magazines if magazine.type == magazine_type]
        in_use = assign_magazines(design.systems, magazine_type)
        for index, magazine in enumerate(alike):
            yield from _load_faults(magazine)
            if index not in in_use:
                yield warning("idle-magazine", "this magazine feeds no launcher; add one, or remove it", magazine.place)
        for launcher in design.systems:
            if launcher.spec.needs == magazine_type and launcher.settings.get("magazine", 0) > len(alike):
                message = f"there is no magazine {launcher.settings['magazine']}; the design has {len(alike)}"
                yield error("missing-system", f"{message}, so name one of those", launcher.place)


def _load_faults(magazine: Fitting) -> Iterator[Problem]:
    tracks = [track for track in magazine.spec.tracks if track.mass]
    load = sum(track.mass * evaluate_whole(track.length, magazine.values) for track in tracks)
    if load > magazine.rating:
        fault = f"a load of mass {load} is too much for a magazine of {magazine.rating}"
        yield error("over-load", f"{fault}; enlarge it, or load less", magazine.place)
    elif tracks and load < magazine.rating:
        fault = f"its salvos fill only {load} of this magazine's {magazine.rating} mass"
        yield warning("spare-load", f"{fault}; resize it, or change the load", magazine.place)
