"""File names for ships and fleets, safe on every system."""

import re
import sys
import unicodedata

_LONGEST = 60
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def slug(name: str, otherwise: str = "ship") -> str:
    # In an old locale, the file system cannot spell every letter.
    encoding = sys.getfilesystemencoding()
    spelt = unicodedata.normalize("NFKD", name.replace("’", "'")).encode(encoding, "ignore").decode(encoding)
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", spelt).lower().replace("'", ""))
    stem = "-".join(words)[:_LONGEST].rstrip("-") or otherwise
    return f"{stem}-class" if _WINDOWS_DEVICES.fullmatch(stem) else stem


class Names:
    """Gives each name out once; a second `huron` is `huron-2`."""

    def __init__(self, *taken: str) -> None:
        self._last = dict.fromkeys(taken, 1)

    def fresh(self, stem: str) -> str:
        name = stem
        while name.casefold() in self._last:
            self._last[stem.casefold()] += 1
            name = f"{stem}-{self._last[stem.casefold()]}"
        self._last[name.casefold()] = 1
        return name
