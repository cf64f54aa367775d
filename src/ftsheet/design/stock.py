"""The designs that come with ftsheet. A file's id is its path under designs/, less the ending."""

import os
from functools import cache
from pathlib import Path

from ftsheet.bundled import bundled_folder
from ftsheet.messages.english import squash

EVERYTHING = "stock"


@cache
def stock_ids() -> list[str]:
    """Return the id of every stock design, in order."""
    folder = bundled_folder("designs")
    groups = sorted(entry.name for entry in os.scandir(folder) if entry.is_dir())
    return [
        f"{group}/{name.removesuffix('.yaml')}"
        for group in groups
        for name in sorted(os.listdir(folder / group))
        if name.endswith(".yaml")
    ]


def stock_file(stock_id: str) -> Path:
    """Return the file of a stock design."""
    return bundled_folder("designs") / f"{stock_id}.yaml"


@cache
def stock_files() -> dict[str, Path]:
    """Return each stock design's file, by its id."""
    return {stock_id: stock_file(stock_id) for stock_id in stock_ids()}


def stock_id_at(path: Path) -> str | None:
    """Return the id of the stock design whose file has this path, if one does."""
    return next((stock_id for stock_id, file in stock_files().items() if file == path), None)


def stock_groups() -> list[str]:
    """Return the folders of stock designs, such as `nac`."""
    return list(dict.fromkeys(stock_id.partition("/")[0] for stock_id in stock_ids()))


def find_stock(typed: str) -> str | None:
    """Return the id meant by `nac/valley-forge`, by `NAC/Valley Forge`, or by `valley-forge` if that is unique."""
    if typed in stock_ids():
        return typed
    group, _, name = typed.replace("\\", "/").rpartition("/")
    matches = [
        stock_id
        for stock_id in stock_ids()
        if squash(stock_id.partition("/")[2]) == squash(name) and squash(group) in ("", stock_id.partition("/")[0])
    ]
    return matches[0] if len(matches) == 1 else None


def find_stock_group(typed: str) -> list[str]:
    """Return the ids in a group such as `nac`, or all of them for `EVERYTHING`. Any other name has none."""
    is_one_word = typed.rstrip("/\\").replace("'", "").replace("-", "").isalnum()
    if not is_one_word:
        return []
    wanted = squash(typed)
    return [stock_id for stock_id in stock_ids() if wanted in (EVERYTHING, stock_id.partition("/")[0])]
