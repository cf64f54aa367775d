"""The flags and settings of one system, such as `mini` or `label=Bow`, checked against its catalogue entry."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ftsheet.messages.english import listing, quote, squash, suggestion
from ftsheet.messages.problems import InputError, refuse
from ftsheet.rules.ratings import MAX_COUNT, MAX_RATING

if TYPE_CHECKING:
    from ftsheet.rules.entries import SettingEntry, SystemEntry

_Value = TypeVar("_Value", int, str)


class Flag(NamedTuple):
    """The setting that a flag is short for: `mini` is `size=mini`."""

    key: str
    value: str


COMMON_FLAGS = {
    **dict.fromkeys(("mini", "miniaturised", "miniaturized"), Flag("size", "mini")),
    **dict.fromkeys(("maxi", "maximalised", "maximalized"), Flag("size", "maxi")),
    "fixed": Flag("mount", "fixed"),
}
"""The flags that every type has."""
_COMMON_KEYS = ("variant", "size", "mount", "label", "turret")
_TURRET_LIMITS: "SettingEntry" = {"default": 0, "min": 1, "max": MAX_COUNT}


def flag_names(entry: "SystemEntry") -> dict[str, Flag]:
    """Return every flag of a type, by its name in lower case without spaces or hyphens."""
    flags = dict(COMMON_FLAGS)
    for key, setting in entry.get("settings", {}).items():
        for choice in setting.get("choices", ()):
            flags[squash(choice)] = Flag(key, choice)
    for name, variant in entry.get("variants", {}).items():
        for word in (name, *variant.get("aliases", ())):
            flags[squash(word)] = Flag("variant", name)
    return flags


class Choices:
    """What the flags and settings of a system come to. The attributes mean what the fields of a `Fitting` do.

    It refuses any flag or setting that the type lacks, and any two that conflict.
    """

    def __init__(
        self, type_id: str, entry: "SystemEntry", flags: Iterable[str], settings: Iterable[tuple[str, str]]
    ) -> None:
        self._type_id = type_id
        self._variants = entry.get("variants", {})
        self._settings = entry.get("settings", {})
        self._flags = flag_names(entry)
        self._given_variants: set[str] = set()
        self._given_words: dict[str, str] = {}
        self._given_numbers: dict[str, int] = {}
        for flag in flags:
            self._add_flag(flag)
        for key, value in settings:
            self._add_setting(key, value)
        self.variants = self._check_variants()
        self.settings = {key: self._setting_as_number(key) for key in self._settings}
        self.fixed = "mount" in self._given_words
        self.size = self._given_words.get("size", "")
        self.label = self._given_words.get("label", "")
        self.turret = self._given_numbers.get("turret", 0)

    def _add_flag(self, word: str) -> None:
        flag = self._flags.get(squash(word))
        if flag is None:
            fix = suggestion(word, {name: known.value for name, known in self._flags.items()})
            raise refuse("unknown-flag", f"{quote(word)} is not a flag of `{self._type_id}`; {fix}")
        if flag.key == "variant":
            self._given_variants.add(flag.value)
        else:
            _set_once(self._given_words, flag.key, flag.value)

    def _add_setting(self, typed_key: str, value: str) -> None:
        key = self._find_key(typed_key)
        if key == "label":
            _set_once(self._given_words, key, " ".join(value.split()))
        elif key == "turret" or (key in self._settings and "choices" not in self._settings[key]):
            _set_once(self._given_numbers, key, _parse_number(key, value, self._settings.get(key, _TURRET_LIMITS)))
        else:
            self._add_choice(key, value)

    def _find_key(self, typed_key: str) -> str:
        keys = (*_COMMON_KEYS, *self._settings)
        for key in keys:
            if squash(key) == squash(typed_key):
                return key
        fix = suggestion(typed_key, (*keys, "count", "rating", "arcs", "weak_arcs"))
        raise refuse("unknown-key", f"`{self._type_id}` has no {quote(typed_key)}; {fix}")

    def _add_choice(self, key: str, value: str) -> None:
        """Add a setting whose value is one of a list of words. `standard` and `normal` leave it as it is."""
        choices = {name: flag.value for name, flag in self._flags.items() if flag.key == key}
        if squash(value) in choices:
            self._add_flag(value)
        elif squash(value) not in ("standard", "normal"):
            fix = suggestion(value, choices) if choices else "it has none"
            raise refuse("bad-value", f"{quote(value)} is not a {key} of `{self._type_id}`; {fix}")

    def _check_variants(self) -> tuple[str, ...]:
        """Return the given variants in the catalogue's order. Refuse any that exclude each other."""
        given = tuple(name for name in self._variants if name in self._given_variants)
        for name in given:
            group = self._variants[name].get("group")
            in_group = [f"`{other}`" for other in given if self._variants[other].get("group") == group]
            if group is not None and len(in_group) > 1:
                raise _conflict_error(in_group)
        for name in given:
            for excluded in self._variants[name].get("excludes", ()):
                if excluded in given:
                    raise _conflict_error([f"`{name}`", f"`{excluded}`"])
        return given

    def _setting_as_number(self, key: str) -> int:
        setting = self._settings[key]
        if "choices" in setting:
            return setting["choices"].index(self._given_words.get(key, setting["default"]))
        return int(self._given_numbers.get(key, setting["default"]))


def _parse_number(key: str, value: str, limits: "SettingEntry") -> int:
    least, most = limits.get("min", 0), limits.get("max", MAX_RATING)
    digits = value.removesuffix(".0")
    if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
        raise refuse("bad-value", f"`{key}` cannot be {quote(value)}; make it a whole number, {least} to {most:,}")
    return int(digits)


def _set_once(given: dict[str, _Value], key: str, value: _Value) -> None:
    """Set a key, or refuse if it already has another value."""
    if given.setdefault(key, value) != value:
        raise _conflict_error([quote(given[key]), quote(value)])


def _conflict_error(names: Iterable[str]) -> InputError:
    return refuse("conflict", f"{listing(names)} exclude each other; keep one")
