"""Where the icons, schemas and stock designs are."""

from functools import cache
from pathlib import Path


@cache
def bundled_folder(name: str) -> Path:
    """Return a data folder, which is inside the package in a wheel, and at the top of a checkout otherwise."""
    package = Path(__file__).parent
    installed = package / "_data"
    return (installed if installed.is_dir() else package.parent.parent) / name
