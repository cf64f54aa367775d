"""File names for ships and fleets, safe on every system."""

import re
import sys
import unicodedata

FLEET_STEM = "fleet"
"""The usual name, less its ending, of the file that lists a folder's ships."""

_LONGEST_STEM = 60
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def slug(name: str, otherwise: str = "ship") -> str:
    """Return the name as lower-case words joined by hyphens, or `otherwise` if it has no letter or digit."""
    # In an old locale, the file system cannot spell every letter.
    encoding = sys.getfilesystemencoding()
    spelt = unicodedata.normalize("NFKD", name.replace("’", "'")).encode(encoding, "ignore").decode(encoding)
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", spelt).lower().replace("'", ""))
    stem = "-".join(words)[:_LONGEST_STEM].rstrip("-") or otherwise
    return f"{stem}-class" if _WINDOWS_DEVICES.fullmatch(stem) else stem


class UniqueNames:
    """Gives each name out once, whatever its letter case."""

    def __init__(self, *taken: str) -> None:
        self._last_suffix = dict.fromkeys(taken, 1)

    def claim(self, stem: str) -> str:
        """Return `stem` if it is free, or else with a number: a second `huron` is `huron-2`."""
        name = stem
        while name.casefold() in self._last_suffix:
            self._last_suffix[stem.casefold()] += 1
            name = f"{stem}-{self._last_suffix[stem.casefold()]}"
        self._last_suffix[name.casefold()] = 1
        return name
