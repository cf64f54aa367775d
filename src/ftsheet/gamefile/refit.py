"""Writing a game's survivors to a new game, with some rebuilt to other designs under the rules that they had."""

from collections.abc import Sequence
from pathlib import Path

from ftsheet.battle.refit import carry_damage, require_refittable
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import Ship, build
from ftsheet.design.documents import Library, Reference
from ftsheet.design.model import Design, Document
from ftsheet.gamefile.play import GameFile
from ftsheet.gamefile.start import write_game
from ftsheet.gamefile.stored_designs import name_document
from ftsheet.gamefile.survivors import list_survivors
from ftsheet.messages.problems import InputError, Place, errors_in, refuse

_STORED = "stored:"
"""Before a key, it names a document of the game where a path is expected."""


class RefitLibrary(Library):
    """Reads both the user's files and a game's own documents, so that a variant can use the game's house rules."""

    def __init__(self, game: GameFile) -> None:
        super().__init__()
        self._game = game

    def locate(self, typed: str, written_at: Place | None) -> Reference:
        """Return one of the game's documents, if the game or `read_variant` names it; or else a file."""
        if typed.startswith(_STORED) or (written_at and written_at.file == self._game.log.file):
            return self._game.library.locate(typed.removeprefix(_STORED), written_at)
        return super().locate(typed, written_at)

    def documents(self, reference: Reference, written_at: Place | None = None) -> list[Document]:
        """Return the documents that a reference names. One of the game's has no path."""
        if reference.path == Path():
            return self._game.library.documents(reference, written_at)
        return super().documents(reference, written_at)

    def read_variant(self, ship_id: str, typed: str, options: Sequence[str], includes: Sequence[str]) -> Design:
        """Read a design with a ship's rules, and any further ones. A rules file outranks the game's copy of it."""
        line = self._game.log.ships[ship_id]
        files = Loader(options, includes, self).design(typed).includes
        newer = {name_document(Path(file.text).stem) for file in files}
        kept = [_STORED + key for key in line.get("include", []) if key not in newer]
        return Loader(dict.fromkeys([*line.get("options", []), *options]), [*kept, *includes], self).design(typed)


def refit_game(
    game_path: Path,
    path: Path,
    designs: Sequence[tuple[str, str]],
    options: Sequence[str],
    includes: Sequence[str],
    force: bool,
) -> list[str]:
    """Write a game of another's survivors, in which each ship named has the design paired with it, and its damage.

    Return a sentence for each refit. `options` and `includes` are added to a ship's own.
    `force` admits a design that breaks a rule.
    """
    game = GameFile(game_path)
    library = RefitLibrary(game)
    refits: dict[str, tuple[ShipState, Ship]] = {}
    for typed, design in designs:
        ship = game.battle.ship_state(typed)
        built = build(library.read_variant(ship.id, design, options, includes))
        if not built.built or not (built.valid or force):
            raise InputError(*errors_in(built.problems))
        require_refittable(ship, built)
        if ship.id in refits:
            raise refuse("conflict", f"{ship.title} is named twice; give it one design")
        refits[ship.id] = ship, built
    ships, notes = [], []
    for survivor in list_survivors(game, game.battle.everyone()):
        if survivor.vessel.id in refits:
            ship, built = refits[survivor.vessel.id]
            damage = carry_damage(ship, survivor.start, built)
            survivor = survivor._replace(vessel=survivor.vessel._replace(ship=built), start=damage)
            change = built.total_npv - ship.built.total_npv
            notes.append(f"{ship.title} is now of the {built.design.class_name} class ({change:+} NPV).")
        # With one library for all, the new game stores each of the house rules once.
        ships.append(survivor._replace(library=library))
    return notes + write_game(path, ships, None)
