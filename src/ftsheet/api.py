"""The public Python API. docs/python.md describes it."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from ftsheet.lab.limits import USUAL_BATTLES, USUAL_TURNS, USUAL_WORTH_BATTLES, read_settings
from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import InputError, Problem, bad_request, errors_in, has_errors

if TYPE_CHECKING:
    from ftsheet.construction.loader import Loader
    from ftsheet.design.model import Loaded
    from ftsheet.fields.requests import Parameter
    from ftsheet.jobs.printing import PrintResult

__all__ = [
    "Document",
    "InputError",
    "Problem",
    "check",
    "load",
    "render",
    "render_book",
    "render_pack",
    "resolve",
    "run",
    "simulate",
    "worth",
]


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
        from ftsheet.design.model import Design, Fleet

        if isinstance(self._loaded, Design):
            return self._loaded.class_name or self._loaded.name
        return self._loaded.name if isinstance(self._loaded, Fleet) else ""

    def __repr__(self) -> str:
        return f"<ftsheet.Document {self.title!r} from {self.file!r}>"


Source = str | os.PathLike[str] | Document
Sources = Source | Iterable[Source]


def load(source: str | os.PathLike[str], *, options: Sequence[str] = (), include: Sequence[str] = ()) -> list[Document]:
    """Read a file, a folder or a stock id. Raises `InputError` if any of it cannot be read."""
    documents = list(_make_loader(options, include).load([os.fspath(source)]))
    if errors := errors_in(problem for loaded in documents for problem in loaded.problems):
        raise InputError(*errors)
    return [Document(loaded) for loaded in documents]


def check(sources: Sources, *, options: Sequence[str] = (), include: Sequence[str] = ()) -> list[dict[str, Any]]:
    """Return what `ftsheet check --json` prints. Faults are in each report's `problems`, and are not raised."""
    from ftsheet.construction.report_json import as_json
    from ftsheet.jobs.checking import check_documents

    loader = _make_loader(options, include)
    return [
        as_json(result) for result in check_documents(_load_sources(sources, loader, fleets_in_folders=True), loader)
    ]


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

    loader, request = _make_loader(options, include), PrintRequest(print_options, force, overwrite)
    return _require_files(
        render_sheets(_load_sources(sources, loader), loader, Path(out), _list_texts(formats), request)
    )


def render_book(
    sources: Sources,
    out: str | os.PathLike[str],
    *,
    title: str | None = None,
    format: Literal["pdf", "html"] | None = None,
    force: bool = False,
    overwrite: bool = False,
    options: Sequence[str] = (),
    include: Sequence[str] = (),
    **print_options: Any,
) -> Path:
    """Write one PDF or web page of all the ships. Raises `InputError`, and writes nothing, if any of them fails."""
    from ftsheet.jobs.books import make_book
    from ftsheet.jobs.printing import PrintRequest

    loader, request = _make_loader(options, include), PrintRequest(print_options, force, overwrite)
    documents, file = _load_sources(sources, loader), Path(out)
    return _require_files(make_book(documents, loader, file.stem, file, title, request, file_format=format))[0]


def render_pack(
    sources: Sources,
    out: str | os.PathLike[str],
    *,
    units: Literal["inches", "cm"] | None = None,
    force: bool = False,
    overwrite: bool = False,
    options: Sequence[str] = (),
    include: Sequence[str] = (),
    **print_options: Any,
) -> list[Path]:
    """Write the PDFs for a scenario, a fleet a side or a game. If anything fails, raise `InputError` and write none."""
    from ftsheet.jobs.packs import find_game, make_pack
    from ftsheet.jobs.printing import PrintRequest

    loader, request = _make_loader(options, include), PrintRequest(print_options, force, overwrite)
    game, named = find_game(_list_sources(sources))
    documents = _load_sources(named, loader, fleets_in_folders=True)
    return _require_files(make_pack(documents, loader, len(named), Path(out), units, request, game=game))


def resolve(*weapons: str, **options: Any) -> dict[str, Any]:
    """Return what `ftsheet resolve fire --json` prints: the odds, or the result of `dice` or of a `roll`."""
    answer: dict[str, Any] = run("fire", *weapons, **options)
    return answer


def run(procedure: str, /, *arguments: Any, **options: Any) -> Any:
    """Return what `ftsheet resolve PROCEDURE --json` prints. A name such as `game mark` runs that command instead.

    The keywords are the command's flags, with underscores; `--from` is `firer`. They take numbers and lists.
    """
    from ftsheet.fields.kinds import Words
    from ftsheet.fields.requests import read_value
    from ftsheet.flags import json_with_flags
    from ftsheet.procedures.calling import call, parameters_for
    from ftsheet.procedures.registry import find_procedure

    found = find_procedure(read_value("the procedure", Words(), procedure))
    given = _name_arguments(procedure, parameters_for(found), arguments, options)
    report = call(found, given)
    for problem in report.warnings:
        warnings.warn(problem.message, stacklevel=2)
    return json_with_flags(report.as_json())


def simulate(
    first: str | os.PathLike[str],
    second: str | os.PathLike[str],
    *,
    battles: int = USUAL_BATTLES,
    seed: int | None = None,
    turns: int = USUAL_TURNS,
    range: float | None = None,
    workers: int | None = 1,
    options: Sequence[str] = (),
    include: Sequence[str] = (),
    progress: Callable[[int, int], None] | None = None,
    plot: str | os.PathLike[str] | None = None,
    replay: str | os.PathLike[str] | None = None,
) -> dict[str, Any]:
    """Return what `ftsheet simulate --json` prints.

    `workers=None` uses every core. `progress` is called with the numbers of battles played and due in all.
    """
    from ftsheet.lab.runs import run_simulation

    settings = read_settings(
        battles, seed, turns, range, workers, tuple(_list_texts(options)), tuple(_list_texts(include))
    )
    return run_simulation(os.fspath(first), os.fspath(second), settings, progress, plot, replay).as_json()


def worth(
    *systems: str | Sequence[str],
    on: str | os.PathLike[str],
    against: Sequence[str],
    battles: int = USUAL_WORTH_BATTLES,
    seed: int | None = None,
    turns: int = USUAL_TURNS,
    range: float | None = None,
    workers: int | None = 1,
    options: Sequence[str] = (),
    include: Sequence[str] = (),
    progress: Callable[[int, int], None] | None = None,
    plot: str | os.PathLike[str] | None = None,
) -> dict[str, Any]:
    """Return what `ftsheet worth --json` prints. The keywords that it shares with `simulate` mean the same."""
    from ftsheet.lab.runs import run_worth

    settings = read_settings(
        battles, seed, turns, range, workers, tuple(_list_texts(options)), tuple(_list_texts(include))
    )
    named = [system for each in systems for system in _list_texts(each)]
    return run_worth(named, os.fspath(on), _list_texts(against), settings, progress, plot).as_json()


def _name_arguments(
    procedure: str, parameters: Sequence["Parameter"], arguments: Sequence[object], options: Mapping[str, object]
) -> dict[str, object]:
    """Return a call's arguments and keywords together, under the names of the procedure's parameters."""
    from ftsheet.fields.kinds import Several

    # `from` is a word of Python's own.
    given = {"from" if keyword in ("firer", "from_") else keyword: value for keyword, value in options.items()}
    known = [spelling for parameter in parameters for spelling in parameter.spellings]
    for keyword in given:
        if keyword not in known:
            fix = suggestion(keyword, known, "leave it out")
            raise bad_request("unknown-option", f"`{procedure}` has no option {quote(keyword)}; {fix}")
    left = list(arguments)
    for parameter in parameters:
        if not left or not parameter.field.is_argument:
            break
        if parameter.name in given:
            raise bad_request("conflict", f"`{parameter.name}` is given by position and by keyword; give it once")
        is_one_list = len(left) == 1 and isinstance(left[0], (list, tuple))
        if isinstance(parameter.field.kind, Several) and not is_one_list:
            given[parameter.name], left = left, []
        else:
            given[parameter.name] = left.pop(0)
    if left:
        raise bad_request("bad-value", f"`{procedure}` has no use for the argument {quote(left[0])}; leave it out")
    return given


def _list_texts(values: Sequence[str]) -> list[str]:
    """Return some strings or paths as a list of strings. A lone string is one value, and not its letters."""
    return [os.fspath(value) for value in ([values] if isinstance(values, (str, os.PathLike)) else values)]


def _make_loader(options: Sequence[str], include: Sequence[str]) -> "Loader":
    from ftsheet.construction.loader import Loader

    return Loader(_list_texts(options), _list_texts(include))


def _list_sources(sources: Sources) -> list[Source]:
    return [sources] if isinstance(sources, (str, os.PathLike, Document)) else list(sources)


def _load_sources(sources: Sources, loader: "Loader", fleets_in_folders: bool = False) -> Iterator["Loaded"]:
    for source in _list_sources(sources):
        if isinstance(source, Document):
            yield source._loaded
        else:
            yield from loader.load([os.fspath(source)], fleets_in_folders=fleets_in_folders)


def _require_files(printed: "PrintResult") -> list[Path]:
    if has_errors(printed.problems):
        raise InputError(*errors_in(printed.problems))
    return list(printed.files)
