"""Writing a new game file: from fleets, designs and the survivors of earlier games, or from a damaged game."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ftsheet.battle.ships.notes import ShipNotes, Timer
from ftsheet.battle.ships.record import ShipChange
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.movement.helm import takes_orders
from ftsheet.combat.movement.motion import Motion
from ftsheet.construction.fleet import BuiltFleet, Vessel, as_lone_vessel, with_carried, with_unique_ids
from ftsheet.construction.report import check_one
from ftsheet.construction.ship import Ship
from ftsheet.design.documents import ENDINGS, Library
from ftsheet.design.loader import Loader
from ftsheet.design.model import Design, Fleet
from ftsheet.design.stock import find_stock
from ftsheet.gamefile import disk
from ftsheet.gamefile.log import GameLog
from ftsheet.gamefile.play import GameFile
from ftsheet.gamefile.shapes import DesignKeys
from ftsheet.gamefile.stored_designs import DesignWriter, StoredLibrary
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Problem, error, errors_in, has_errors, in_order, refuse
from ftsheet.messages.text import advice, option

MAX_SHIPS = 1000
_KEYS_ALWAYS_WRITTEN = ("class", "side")


class _NewShip(NamedTuple):
    """A ship that is to be in a new game."""

    vessel: Vessel
    side: str
    source: str
    library: Library
    """Where its design's documents are."""
    start: ShipChange = ShipChange()
    """The damage that it brings."""
    colour: str = ""
    """That which its fleet is printed in, as the fleet's file gives it."""


def new_game(
    path: Path,
    arguments: Sequence[str | Design | Fleet],
    loader: Loader,
    *,
    force: bool = False,
    motions: Sequence[Motion] = (),
) -> list[str]:
    """Write a game of the ships that `arguments` name, and return a sentence for each whose id had to change.

    `force` admits designs that break a rule, and fleets over their limit. `motions`, if given, has the course and
    velocity that each argument's ships start with. An argument may be a design or a fleet that is already read.
    """
    _refuse_design_as_name(path)
    problems: list[Problem] = []
    ships = [
        _with_motion(ship, motions[place]) if motions else ship
        for place, typed in enumerate(arguments)
        for ship in _ships_named(typed, loader, force, problems)
    ]
    if has_errors(problems):
        raise InputError(*in_order(errors_in(problems)))
    if not 0 < len(ships) <= MAX_SHIPS:
        raise refuse("bad-count", f"that makes {len(ships):,} ships; name fleets that have 1 to {MAX_SHIPS:,}")
    log = GameLog(str(path))
    writer = DesignWriter(log)
    designs = [writer.store(ship.vessel.ship.design, ship.library) for ship in ships]
    ids = [vessel.id for vessel in with_unique_ids([ship.vessel for ship in ships])]
    for ship, ship_id, design in zip(ships, ids, designs, strict=True):
        log.add(_ship_line(ship, ship_id, design))
    # A game that would not open must never be written.
    library = StoredLibrary(log)
    for line in log.ships.values():
        library.build_ship(line)
    disk.create_file(path, log)
    return [
        f"{ship.vessel.name or ship.vessel.ship.design.class_name} is {ship.vessel.id} in {ship.side},"
        f" and {ship_id} in this game."
        for ship, ship_id in zip(ships, ids, strict=True)
        if ship_id != ship.vessel.id and ship.vessel.place
    ]


def recover(path: Path, copy: Path) -> str:
    """Copy all that is good in a damaged game to a new file, and say how much that is, as part of a sentence."""
    log = disk.salvage_log(disk.read_bytes(path), path)
    if not log.ships:
        fix = advice("start again with `ftsheet game new`")
        raise refuse("damaged-game", f"{path} is damaged before its first ship" + fix)
    disk.create_file(copy, log)
    return log.what_is_good()


def _refuse_design_as_name(path: Path) -> None:
    """Catch a player who left out the game's name, so that the first fleet was taken for it."""
    is_stock_id = "/" in path.as_posix() and not path.suffix and find_stock(str(path))
    if is_stock_id or (path.suffix.lower() in ENDINGS and path.is_file() and not disk.is_game(str(path))):
        fix = "put the name of the new game first, as in `ftsheet game new battle.game FLEET...`"
        raise refuse("exists", f"{quote(path)} is a design or a fleet; {fix}")


def _with_motion(ship: _NewShip, motion: Motion) -> _NewShip:
    """Return a ship with a starting course and velocity, if it is of a kind that has them and is not carried."""
    if ship.vessel.aboard or not takes_orders(ship.vessel.ship):
        return ship
    notes = ShipNotes(ship.start.notes_set)
    notes.motion = motion
    return ship._replace(start=ship.start._replace(notes_set=notes.note_values))


def _ship_line(ship: _NewShip, ship_id: str, design_keys: DesignKeys) -> dict[str, object]:
    vessel, design = ship.vessel, ship.vessel.ship.design
    about = {
        "name": vessel.name,
        "class": design.class_name,
        "kind": design.kind,
        "side": ship.side,
        "source": ship.source,
        "colour": ship.colour,
        "squadron": vessel.squadron,
        "aboard": vessel.aboard,
        "start": ship.start.as_json(),
    }
    written = {key: value for key, value in about.items() if value or key in _KEYS_ALWAYS_WRITTEN}
    return {"ship": ship_id, **written, **design_keys}


def _ships_named(
    typed: str | Design | Fleet, loader: Loader, force: bool, problems: list[Problem]
) -> Iterator[_NewShip]:
    """Yield the ships of a game, a fleet, a design or a folder, and add what is wrong with them to `problems`."""
    if isinstance(typed, str) and disk.is_game(typed):
        yield from _survivors(GameFile(Path(typed)))
        return
    loaded = loader.load([typed], fleets_in_folders=False) if isinstance(typed, str) else [typed]
    for result in map(check_one, loaded):
        colour = ""
        if isinstance(result, BuiltFleet):
            colour = str(result.fleet.print_settings.get("colour", ""))
            faults = [*(problem for ship in result.classes for problem in ship.problems), *result.problems]
            vessels = result.vessels if result.costed else ()
            side, file = result.fleet.name, result.fleet.origin.file
        elif isinstance(result, Ship):
            design, faults = result.design, list(result.problems)
            vessels = (as_lone_vessel(result),) if result.built else ()
            side, file = design.faction or design.class_name, design.origin.file
        else:
            message = "these are house rules, with no ship; give them with " + option("include")
            problems += result.problems or [error("wrong-kind", message, result.origin.place)]
            continue
        if not force or not vessels:
            problems += faults
        for vessel in with_carried(vessels):
            yield _NewShip(vessel, side, Path(file).stem, loader.library, colour=colour)


def _survivors(game: GameFile) -> Iterator[_NewShip]:
    for ship in game.battle.everyone():
        if ship.fate in (None, "withdrawn"):
            entry = ship.entry
            vessel = Vessel(ship.built, entry.name, ship.id, entry.squadron, aboard=entry.aboard)
            damage = _lasting_damage(ship, game.battle.turn)
            yield _NewShip(vessel, entry.side, entry.source, game.library, damage, entry.colour)


def _lasting_damage(ship: ShipState, turn: int) -> ShipChange:
    """Strip a ship of what ends with its battle, and return the rest. Timers go on from where they stood."""
    ship.forget_this_turn()
    ship.declared_fate = None
    ship.weapon_settings = ()
    ship.fired_last_turn = {}
    ship.is_launched = False
    ship.ftl_delay = 0
    ship.motion, ship.turned_last_turn, ship.emergency_uses = None, False, 0
    ship.timers = tuple(Timer(timer.id, max(1, timer.last_turn - turn + 1)) for timer in ship.timers)
    # They hit before the first turn, so they burn at its end.
    ship.leeches = (0,) * len(ship.leeches)
    ship.groups_launched, ship.is_launched = (), False
    return ShipChange(marked=ship.marks, notes_set=ship.note_values)
