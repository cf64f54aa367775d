"""Saves the files of an import or an export."""

from pathlib import Path

from ftsheet.exchange.conversion import Conversion
from ftsheet.jobs.saving import Replace, save_files
from ftsheet.messages.text import option


def save_conversion(conversion: Conversion, folder: Path, *, force: bool) -> list[Path]:
    """Write all of its files into the folder, or none, and return their paths. Only `force` replaces a file."""
    files = {folder / path: text.encode() for path, text in conversion.files.items()}
    elsewhere = "choose another folder with " + option("out")
    save_files(
        files,
        Replace.ANYTHING if force else Replace.NOTHING,
        if_exists=elsewhere + ", or add " + option("force") + " to overwrite",
        if_unwritable=elsewhere,
    )
    return list(files)
