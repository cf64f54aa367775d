"""The designs that come with ftsheet. A file's id is its path under designs/, less the ending."""

from functools import cache
from pathlib import Path

from ftsheet.bundled import bundled_folder
from ftsheet.messages.english import squash

EVERYTHING = "stock"


@cache
def stock_files() -> dict[str, Path]:
    """Each stock design's file, by its id."""
    folder = bundled_folder("designs")
    paths = sorted(folder.rglob("*.yaml"))
    return {path.relative_to(folder).with_suffix("").as_posix(): path for path in paths}


def stock_groups() -> list[str]:
    """The folders of stock designs, such as `nac`."""
    return list(dict.fromkeys(stock_id.partition("/")[0] for stock_id in stock_files()))


def find_stock(typed: str) -> str | None:
    """The id meant by `nac/valley-forge`, `NAC/Valley Forge` or, as no other class has the name, `valley-forge`."""
    group, _, name = typed.replace("\\", "/").rpartition("/")
    matches = [
        stock_id
        for stock_id in stock_files()
        if squash(stock_id.partition("/")[2]) == squash(name) and squash(group) in ("", stock_id.partition("/")[0])
    ]
    return matches[0] if len(matches) == 1 else None


def find_stock_group(typed: str) -> list[str]:
    """The ids in a group such as `nac`, or in all of them."""
    wanted = squash(typed) if typed.rstrip("/\\").replace("'", "").replace("-", "").isalnum() else None
    return [stock_id for stock_id in stock_files() if wanted in (EVERYTHING, stock_id.partition("/")[0])]
