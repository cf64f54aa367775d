"""Writing a game's survivors out as a fleet file, with a file for each design that is not a stock one."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from ftsheet.construction.loader import Loader
from ftsheet.design.stock import stock_ids
from ftsheet.exchange.file_names import UniqueNames, slug
from ftsheet.exchange.yaml_writer import yaml_text
from ftsheet.gamefile.log import GameLog
from ftsheet.gamefile.shapes import ShipLine
from ftsheet.gamefile.stored_designs import DesignWriter
from ftsheet.messages.problems import refuse

_LONGEST_ID = 6
_LINK_KEYS = ("based_on", "design", "include", "group")
"""The keys under which a stored document names another."""


def make_fleet_files(log: GameLog, ids: Sequence[str], path: Path) -> dict[Path, bytes]:
    """Return the content of a fleet file of some ships, and of the files that it needs in a folder beside it."""
    lines = [log.ships[ship_id] for ship_id in ids]
    first = lines[0]
    if any(
        (line.get("options"), line.get("include")) != (first.get("options"), first.get("include")) for line in lines
    ):
        fix = "name one side or player at a time"
        raise refuse(
            "conflict", f"these ships play by different options or house rules, and a fleet has one set; {fix}"
        )
    designs = _DesignFiles(log, path.with_name(f"{path.stem}-designs"))
    players, sides = ({line.get(key, "") for line in lines} for key in ("player", "side"))
    keys: dict[str, object] = {"kind": "fleet", "name": first["side"] if len(sides) == 1 else "Survivors"}
    if len(players) == 1 and first.get("player"):
        keys["name"] = first["player"]
    rules = {"options": first.get("options"), "include": first.get("include")}
    keys |= {key: value for key, value in rules.items() if value}
    keys["ships"] = [_describe_ship(line) for line in lines]
    if len(sides) == 1 and first.get("colour"):
        keys["print"] = {"colour": first["colour"]}
    text = yaml_text({key: designs.relink(key, value, f"{designs.folder.name}/") for key, value in keys.items()})
    return {path: text.encode(), **designs.files}


def _describe_ship(line: ShipLine) -> dict[str, object]:
    entry = {
        "design": line["design"],
        "id": line["ship"] if len(line["ship"]) <= _LONGEST_ID else "",
        "name": line.get("name"),
        "squadron": line.get("squadron"),
    }
    written: dict[str, object] = {key: value for key, value in entry.items() if value}
    return written | {"craft": line["craft"]} if "craft" in line else written


class _DesignFiles:
    """The files of a game's documents, made as each is first named."""

    def __init__(self, log: GameLog, folder: Path) -> None:
        self.folder = folder
        self.files: dict[Path, bytes] = {}
        self._log = log
        self._names: dict[str, str] = {}
        self._taken = UniqueNames()
        self._stock_ids: dict[str, str | None] = {}

    def relink(self, key: str, value: object, prefix: str, icons: Mapping[str, str] = {}) -> object:
        """Return the data under a key, with a stock id or a file in the place of each document or picture named."""
        if isinstance(value, dict):
            return {name: self.relink(name, item, prefix, icons) for name, item in value.items()}
        if isinstance(value, list):
            return [self.relink(key, item, prefix, icons) for item in value]
        if isinstance(value, str) and key in _LINK_KEYS and value in self._log.documents:
            return self._find_stock(value) or prefix + self._write_document(value)
        if isinstance(value, str) and key in ("icon", "picture") and value in icons:
            name = self._taken.claim(slug(Path(value).stem)) + (".svg" if key == "icon" else ".jpg")
            self.files[self.folder / name] = icons[value].encode("latin-1", "replace")
            return name
        return value

    def _write_document(self, key: str) -> str:
        if key not in self._names:
            self._names[key] = f"{self._taken.claim(slug(key))}.yaml"
            line, _ = self._log.documents[key]
            data = {name: self.relink(name, value, "", line.get("icons", {})) for name, value in line["data"].items()}
            self.files[self.folder / self._names[key]] = yaml_text(data).encode()
        return self._names[key]

    def _find_stock(self, key: str) -> str | None:
        """Return the id of the stock design that is today just what the game has stored, with all that it names."""
        if key not in self._stock_ids:
            # A design that came from several places is stored once for each, with a number after its key.
            stem = re.sub(r"(-[0-9]+)+$", "", key)
            stock_id = next((name for name in stock_ids() if name.replace("/", "-") in (key, stem)), None)
            is_design = self._log.documents[key][0]["data"].get("kind") != "rules"
            self._stock_ids[key] = stock_id if stock_id and is_design and self._is_unchanged(key, stock_id) else None
        return self._stock_ids[key]

    def _is_unchanged(self, key: str, stock_id: str) -> bool:
        loader, today = Loader(), GameLog("")
        own_key = DesignWriter(today).store(loader.design(stock_id), loader.library)["design"]
        stored = {name: line["data"] for name, (line, _) in self._log.documents.items()}
        stored[own_key] = stored[key]
        return all(stored.get(name) == line["data"] for name, (line, _) in today.documents.items())
