"""A new game, from fleets, designs and the survivors of earlier games."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ftsheet.construction.fleet import BuiltFleet, Vessel, with_carried, with_unique_ids
from ftsheet.construction.report import check_one
from ftsheet.construction.ship import Ship, build, require_costed
from ftsheet.design.documents import ENDINGS, Library
from ftsheet.design.fleet_reader import with_ids
from ftsheet.design.loader import Loader
from ftsheet.design.model import Member
from ftsheet.design.stock import find_stock
from ftsheet.game import files
from ftsheet.game.battle import Battle
from ftsheet.game.combatant import THIS_TURN, Combatant
from ftsheet.game.log import Log, Record
from ftsheet.game.stored import Packer, StoredLibrary
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Problem, error, errors_in, has_errors, in_order, refuse
from ftsheet.messages.text import option

MAX_SHIPS = 1000
_ALWAYS = ("class", "side")


class _Recruit(NamedTuple):
    vessel: Vessel
    side: str
    source: str
    library: Library
    start: dict[str, Any]


def new_game(path: Path, arguments: Sequence[str], loader: Loader, *, force: bool = False) -> list[str]:
    """Gives a line for each ship whose id had to change."""
    if ("/" in path.as_posix() and not path.suffix and find_stock(str(path))) or (
        path.suffix.lower() in ENDINGS and path.is_file() and not files.is_game(str(path))
    ):
        fix = "put the name of the new game first, as in `ftsheet game new battle.game FLEET...`"
        raise refuse("exists", f"{quote(path)} is a design or a fleet; {fix}")
    problems: list[Problem] = []
    recruits = [recruit for typed in arguments for recruit in _recruits(typed, loader, force, problems)]
    if has_errors(problems):
        raise InputError(*in_order(errors_in(problems)))
    if not 0 < len(recruits) <= MAX_SHIPS:
        raise refuse("bad-count", f"that makes {len(recruits):,} ships; name fleets that have 1 to {MAX_SHIPS:,}")
    log = Log(str(path))
    packer = Packer(log)
    readings = [packer.entry(recruit.vessel.ship.design, recruit.library) for recruit in recruits]
    ids = [vessel.id for vessel in with_unique_ids([recruit.vessel for recruit in recruits])]
    for (vessel, side, source, _, start), key, reading in zip(recruits, ids, readings, strict=True):
        design = vessel.ship.design
        about = {"name": vessel.name, "class": design.class_name, "kind": design.kind, "side": side, "source": source}
        about |= {"squadron": vessel.squadron}
        entry = {**about, "aboard": vessel.aboard, "start": start}
        log.add({"ship": key} | {name: value for name, value in entry.items() if value or name in _ALWAYS} | reading)
    # A game that would not open must never be written.
    library = StoredLibrary(log)
    for design in {id(design): design for design in map(library.design, log.ships.values())}.values():
        require_costed(build(design))
    files.create(path, log)
    return [
        f"{vessel.name or vessel.ship.design.class_name} is {vessel.id} in {side}, and {key} in this game."
        for (vessel, side, *_), key in zip(recruits, ids, strict=True)
        if key != vessel.id and vessel.place
    ]


def recover(path: Path, copy: Path) -> Log:
    log = files.log_in(files.read_bytes(path), path, even_if_damaged=True)
    if not log.ships:
        raise refuse("damaged-game", f"{path} is damaged before its first ship; start again with `ftsheet game new`")
    files.create(copy, log)
    return log


def _recruits(typed: str, loader: Loader, force: bool, problems: list[Problem]) -> Iterator[_Recruit]:
    if files.is_game(typed):
        yield from _survivors(Battle(Path(typed)))
        return
    for result in map(check_one, loader.load([typed], fleets_in_folders=False)):
        if isinstance(result, BuiltFleet):
            own = [*(problem for ship in result.classes for problem in ship.problems), *result.problems]
            vessels, side, source = (
                result.vessels * result.costed,
                result.fleet.name,
                Path(result.fleet.origin.file).stem,
            )
        elif isinstance(result, Ship):
            design, own = result.design, list(result.problems)
            (member,) = with_ids([Member(design, design.name, "", "", design.origin.place)], [])
            vessels = (Vessel(result, design.name, member.id),) * result.built
            side, source = design.faction or design.class_name, Path(design.origin.file).stem
        else:
            message = "these are house rules, with no ship; give them with " + option("include")
            problems += result.problems or [error("wrong-kind", message, result.origin.place)]
            continue
        problems += own * (not force or not vessels)
        for vessel in with_carried(vessels):
            yield _Recruit(vessel, side, source, loader.library, {})


def _survivors(battle: Battle) -> Iterator[_Recruit]:
    for ship in battle.everyone():
        if ship.fate in (None, "withdrawn"):
            entry = ship.entry
            about = (entry.get("name", ""), ship.id, entry.get("squadron", ""))
            vessel = Vessel(ship.ship, *about, aboard=entry.get("aboard", False))
            yield _Recruit(vessel, entry["side"], entry.get("source", ""), battle.library, _carried_over(ship, battle))


def _carried_over(ship: Combatant, battle: Battle) -> dict[str, Any]:
    """All its damage. Timers go on from where they stood."""
    for key in (*THIS_TURN, "fate", "settings"):
        ship.note(key, None)
    ship.note("timers", {mark: max(1, last - battle.turn + 1) for mark, last in ship.notes.get("timers", {}).items()})
    ship.note("leeches", [0] * len(ship.listed("leeches")))
    return Record(set(), {}).change_to(Record(ship.marks, ship.notes))
