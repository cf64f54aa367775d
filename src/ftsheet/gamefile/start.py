"""Writing a new game file: from scenarios, fleets, designs and the survivors of earlier games."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ftsheet.combat.movement.motion import Motion
from ftsheet.construction.loader import Loader
from ftsheet.construction.scenario import BuiltScenario
from ftsheet.construction.vessels import with_unique_ids
from ftsheet.design.documents import ENDINGS
from ftsheet.design.model import Design, Fleet
from ftsheet.design.stock import find_stock
from ftsheet.gamefile import disk
from ftsheet.gamefile.log import GameLog
from ftsheet.gamefile.new_ships import NewShip, list_new_ships, with_motion
from ftsheet.gamefile.shapes import DesignKeys
from ftsheet.gamefile.stored_designs import DesignWriter, StoredLibrary
from ftsheet.gamefile.survivors import Survivors, put_in_scenario, read_survivors
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Problem, errors_in, has_errors, in_order, refuse

MAX_SHIPS = 1000
_KEYS_ALWAYS_WRITTEN = ("class", "side")


def new_game(
    path: Path,
    arguments: Sequence[str | Design | Fleet | Survivors],
    loader: Loader,
    *,
    force: bool = False,
    motions: Sequence[Motion] = (),
) -> list[str]:
    """Write a game of the ships that `arguments` name, and return a sentence for each whose id had to change.

    `force` admits designs that break a rule, and fleets over their limit. `motions`, if given, has the course and
    velocity that each argument's ships start with. An argument may be a design, a fleet or survivors, already read.
    """
    _refuse_design_as_name(path)
    ships, scenario, notes = _gather_ships(arguments, loader, force, motions)
    return notes + write_game(path, ships, scenario)


def _gather_ships(
    arguments: Sequence[str | Design | Fleet | Survivors], loader: Loader, force: bool, motions: Sequence[Motion]
) -> tuple[list[NewShip], BuiltScenario | None, list[str]]:
    """Return the ships of all the arguments, any scenario among them, and a sentence for each place in it taken."""
    problems: list[Problem] = []
    forces: list[Survivors | list[NewShip]] = []
    for place, typed in enumerate(arguments):
        motion = motions[place] if motions else None
        if isinstance(typed, Survivors):
            forces.append(typed._replace(ships=_set_moving(typed.ships, motion)))
        elif isinstance(typed, str) and (earlier := read_survivors(typed)):
            forces += [each._replace(ships=_set_moving(each.ships, motion)) for each in earlier if each.ships]
        else:
            forces.append(_set_moving(list_new_ships(typed, loader, force, problems), motion))
    if has_errors(problems):
        raise InputError(*in_order(errors_in(problems)))
    scenarios = [each[0].scenario for each in forces if isinstance(each, list) and each and each[0].scenario]
    if len(scenarios) > 1:
        raise refuse("conflict", "a game plays one scenario; leave out the others")
    if not scenarios:
        return [ship for each in forces for ship in _list_outside_scenario(each)], None, []
    ships, notes = [ship for each in forces if isinstance(each, list) for ship in each], []
    for survivors in (each for each in forces if isinstance(each, Survivors)):
        if placed := put_in_scenario(ships, survivors, scenarios[0]):
            ships = placed[0]
            notes.append(placed[1])
        else:
            ships += survivors.ships
            notes.append(f"The scenario has no {survivors.name}, so those survivors are a side of their own.")
    return ships, scenarios[0], notes


def _set_moving(ships: Iterable[NewShip], motion: Motion | None) -> list[NewShip]:
    return [with_motion(ship, motion) for ship in ships]


def _list_outside_scenario(force: Survivors | list[NewShip]) -> list[NewShip]:
    """Return a force's ships. Survivors that are given a new name make a side of that name."""
    if isinstance(force, list):
        return force
    return [ship._replace(side=force.name) for ship in force.ships] if force.is_renamed else force.ships


def write_game(path: Path, ships: list[NewShip], scenario: BuiltScenario | None) -> list[str]:
    """Write a new game of some ships, and return a sentence for each ship whose id had to change."""
    if not 0 < len(ships) <= MAX_SHIPS:
        raise refuse("bad-count", f"that makes {len(ships):,} ships; name fleets that have 1 to {MAX_SHIPS:,}")
    log = GameLog(str(path))
    writer = DesignWriter(log)
    # A scenario's own ships keep the ids that are on their paper, so they choose first.
    ships = sorted(ships, key=lambda ship: not ship.scenario)
    designs = [writer.store(ship.vessel.ship.design, ship.library) for ship in ships]
    ids = [vessel.id for vessel in with_unique_ids([ship.vessel for ship in ships])]
    players = [player.name for each in scenario.sides for player in each.side.players] if scenario else []
    ranks = {name: rank for rank, name in enumerate(players)}
    entered = sorted(zip(ships, ids, designs, strict=True), key=lambda each: ranks.get(each[0].player, len(ranks)))
    for ship, ship_id, design in entered:
        log.add(_ship_line(ship, ship_id, design))
    if scenario:
        log.add({"scenario": scenario.fleet.name, **({"turns": scenario.turns} if scenario.turns else {})})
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


def _refuse_design_as_name(path: Path) -> None:
    """Catch a player who left out the game's name, so that the first fleet was taken for it."""
    is_stock_id = "/" in path.as_posix() and not path.suffix and find_stock(str(path))
    if is_stock_id or (path.suffix.lower() in ENDINGS and path.is_file() and not disk.is_game(str(path))):
        fix = "put the name of the new game first, as in `ftsheet game new battle.game FLEET...`"
        raise refuse("exists", f"{quote(path)} is a design or a fleet; {fix}")


def _ship_line(ship: NewShip, ship_id: str, design_keys: DesignKeys) -> dict[str, object]:
    vessel, design = ship.vessel, ship.vessel.ship.design
    about = {
        "name": vessel.name,
        "class": design.class_name,
        "kind": design.kind,
        "side": ship.side,
        "player": ship.player,
        "source": ship.source,
        "colour": ship.colour,
        "squadron": vessel.squadron,
        "aboard": vessel.aboard,
        "start": ship.start.as_json(),
    }
    written = {key: value for key, value in about.items() if value or key in _KEYS_ALWAYS_WRITTEN}
    return {"ship": ship_id, **written, **design_keys}
