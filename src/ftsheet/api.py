"""The public Python API. docs/python.md describes it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ftsheet.messages.problems import InputError, Problem, errors_in, has_errors, refuse

if TYPE_CHECKING:
    from ftsheet.design.loader import Loader
    from ftsheet.design.model import Loaded
    from ftsheet.jobs.printing import PrintResult

__all__ = ["Document", "InputError", "Problem", "check", "load", "render", "render_book", "resolve"]


class Document:
    """A design, a fleet or a set of house rules, as `load` gives it. Pass it to `check` or `render`."""

    def __init__(self, loaded: "Loaded") -> None:
        self._loaded = loaded

    @property
    def file(self) -> str:
        """Its path, or its stock id."""
        return self._loaded.origin.file

    @property
    def title(self) -> str:
        """A design's class, or a fleet's name."""
        return str(getattr(self._loaded, "class_name", "") or getattr(self._loaded, "name", ""))

    def __repr__(self) -> str:
        return f"<ftsheet.Document {self.title!r} from {self.file!r}>"


Source = str | os.PathLike[str] | Document
Sources = Source | Iterable[Source]


def load(source: str | os.PathLike[str], *, options: Sequence[str] = (), include: Sequence[str] = ()) -> list[Document]:
    """Read a file, a folder or a stock id. Raises `InputError` if any of it cannot be read."""
    documents = list(_loader(options, include).load([os.fspath(source)]))
    if errors := [problem for loaded in documents for problem in loaded.problems if problem.severity == "error"]:
        raise InputError(*errors)
    return [Document(loaded) for loaded in documents]


def check(sources: Sources, *, options: Sequence[str] = (), include: Sequence[str] = ()) -> list[dict[str, Any]]:
    """What `ftsheet check --json` prints. Faults are in each report's `problems`, and are not raised."""
    from ftsheet.construction.report import as_json
    from ftsheet.jobs.checking import check_documents

    loader = _loader(options, include)
    return [as_json(result) for result in check_documents(_loaded(sources, loader, fleets_in_folders=True), loader)]


def render(
    sources: Sources,
    out: str | os.PathLike[str] = "out",
    *,
    formats: Sequence[str] = ("pdf", "svg"),
    force: bool = False,
    overwrite: bool = False,
    options: Sequence[str] = (),
    include: Sequence[str] = (),
    **print_options: Any,
) -> list[Path]:
    """Write sheets into a folder, and return the files. Raises `InputError`, after writing the rest, if any fails."""
    from ftsheet.jobs.printing import PrintRequest
    from ftsheet.jobs.sheets import render_sheets

    loader, order = _loader(options, include), PrintRequest(print_options, force, overwrite)
    return _files(render_sheets(_loaded(sources, loader), loader, Path(out), _several(formats), order))


def render_book(
    sources: Sources,
    out: str | os.PathLike[str],
    *,
    title: str | None = None,
    force: bool = False,
    overwrite: bool = False,
    options: Sequence[str] = (),
    include: Sequence[str] = (),
    **print_options: Any,
) -> Path:
    """Write one PDF of all the ships. Raises `InputError`, and writes nothing, if any of them fails."""
    from ftsheet.jobs.books import make_book
    from ftsheet.jobs.printing import PrintRequest

    loader, order = _loader(options, include), PrintRequest(print_options, force, overwrite)
    return _files(make_book(_loaded(sources, loader), loader, Path(out).stem, Path(out), title, order))[0]


def resolve(
    *weapons: str,
    range: float | None = None,
    firer: str | os.PathLike[str] | None = None,
    arc: str | None = None,
    target: str | os.PathLike[str] | None = None,
    screen: int | None = None,
    armour: int | Sequence[int] | None = None,
    hull: int | None = None,
    hull_damage: int = 0,
    shields: Sequence[str] = (),
    active: str | None = None,
    target_arc: str | None = None,
    pds: int | None = None,
    dice: Sequence[int] | None = None,
    roll: bool = False,
    seed: int | None = None,
    options: Sequence[str] = (),
    include: Sequence[str] = (),
) -> dict[str, Any]:
    """What `ftsheet resolve --json` prints: the odds, or the result of `dice` or of a `roll`."""
    from ftsheet.combat.fire.answers import fire_json, prepare
    from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
    from ftsheet.combat.fire.ship_source import ShipSource
    from ftsheet.dice.rolling import DiceError, EnteredDice, RandomDice

    layers = [armour] if isinstance(armour, int) else armour
    _check_bounds(range=([range], 0, 10**6), screen=([screen], 0, 2), armour=(layers or (), 0, 10_000))
    _check_bounds(hull=([hull], 1, 10_000), hull_damage=([hull_damage], 0, 10_000), dice=(dice or (), 1, 6))
    if (dice is not None and roll) or (seed is not None and not roll):
        raise refuse("conflict", "give `dice`, or `roll=True` with any `seed`, but not both")
    fire = FireQuestion(weapons, None if firer is None else os.fspath(firer), arc)
    design = None if target is None else os.fspath(target)
    defence = TargetQuestion(
        design, screen, layers, hull, None, _several(shields), active, target_arc, hull_damage, pds=pds
    )
    battery, targets = prepare(fire, defence, ShipSource(None, _several(options), _several(include)))
    thrown = EnteredDice(dice) if dice is not None else RandomDice(seed) if roll else None
    try:
        return fire_json(battery, None if range is None else Fraction(str(range)), targets, thrown)
    except DiceError as failure:
        raise refuse("dice", str(failure)) from None


def _several(values: Sequence[str]) -> list[str]:
    """A lone string is one value, not its letters."""
    return [os.fspath(value) for value in ([values] if isinstance(values, (str, os.PathLike)) else values)]


def _check_bounds(**limits: tuple[Iterable[float | None], int, int]) -> None:
    for name, (values, least, most) in limits.items():
        for value in values:
            if value is not None and not least <= value <= most:
                raise refuse("bad-value", f"`{name}` cannot be {value}; make it {least} to {most:,}")


def _loader(options: Sequence[str], include: Sequence[str]) -> "Loader":
    from ftsheet.design.loader import Loader

    return Loader(_several(options), _several(include))


def _loaded(sources: Sources, loader: "Loader", fleets_in_folders: bool = False) -> Iterator["Loaded"]:
    for source in [sources] if isinstance(sources, (str, os.PathLike, Document)) else sources:
        if isinstance(source, Document):
            yield source._loaded
        else:
            yield from loader.load([os.fspath(source)], fleets_in_folders=fleets_in_folders)


def _files(printed: "PrintResult") -> list[Path]:
    if has_errors(printed.problems):
        raise InputError(*errors_in(printed.problems))
    return list(printed.files)
