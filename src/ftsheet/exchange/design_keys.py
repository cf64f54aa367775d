"""Parts of a design as the values that its file gives them, for every format that is turned into keys."""

import os
from collections.abc import Sequence
from pathlib import Path

from ftsheet.design.documents import Library
from ftsheet.design.model import USUAL_HULL_ROWS, Design
from ftsheet.design.stock import stock_id_at
from ftsheet.messages.problems import InputError
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

KEY_ORDER = (
    *("kind", "class", "name", "type", "faction", "credit", "description", "rules", "options", "include", "based_on"),
    *("mass", "slots", "group", "hull", "armour", "thrust", "ftl", "merchant", "systems", "modifications", "craft"),
)


def choose_list_key(system: Fitting, kind: str) -> str:
    """Return the key of the list that a system belongs in."""
    if kind == "small-craft":
        return "modifications" if system.tagged(Tag.MODIFICATION) else "systems"
    return "craft" if system.spec.stowed else "systems"


def write_drive_key(drive: Fitting) -> tuple[str, object]:
    """Return the key and the value that give a main drive or an FTL drive."""
    is_advanced = "advanced" in drive.variants
    if drive.type == "ftl":
        if drive.size:
            return "ftl", {"size": drive.size, "advanced": is_advanced}
        return "ftl", "advanced" if is_advanced else True
    rating = f"{drive.rating}A" if is_advanced else drive.rating or "node"
    return "thrust", {"rating": rating, "size": drive.size} if drive.size else rating


def write_hull(boxes: object, rows: object) -> object:
    """Return the value of `hull`: the boxes alone, unless they are in an unusual number of rows."""
    return boxes if rows == USUAL_HULL_ROWS else {"boxes": boxes, "rows": rows}


def write_design_entry(design: str, count: int = 1, names: Sequence[str] = ()) -> dict[str, object]:
    """Return the entry that lists another design among a fleet's `ships` or a carrier's `craft`."""
    entry: dict[str, object] = {"design": design}
    if count > 1:
        entry["count"] = count
    if names:
        entry["names"] = list(names)
    return entry


def find_stock_id(path: Path) -> str | None:
    """Return the id of the stock design that is kept at a path, if one is."""
    return stock_id_at(Path(os.path.realpath(path)))


def list_house_rules_files(design: Design) -> list[str | Path]:
    """Return the house rules that a design includes, each as a stock id or a path."""
    library = Library()
    files: list[str | Path] = []
    for node in design.includes:
        try:
            reference = library.locate(node.text, node.place)
        except InputError:
            continue
        files.append(reference.stock_id or find_stock_id(reference.path) or reference.path)
    return list(dict.fromkeys(files))
