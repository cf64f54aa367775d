"""Reads the design that a ship is refitted to, under the options and house rules that its fleet gave the ship."""

from collections.abc import Sequence
from pathlib import Path

from ftsheet.construction.loader import Loader
from ftsheet.design.documents import Library, Reference
from ftsheet.design.model import Design, Document
from ftsheet.gamefile.play import GameFile
from ftsheet.gamefile.stored_designs import name_document
from ftsheet.messages.problems import Place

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
