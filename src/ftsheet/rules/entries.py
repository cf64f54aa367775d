"""The shapes of a catalogue's plain data, as a rules file gives it. schemas/rules.schema.json describes each key.

Code that wants to know how a system behaves reads its `Spec`, in which the cases and variants have been applied.
These classes are only for type checking, and what a lookup loads does not import them when it runs.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, Required, TypedDict

from ftsheet.rules.formula import Formula
from ftsheet.rules.spec import MarkKind, Panel


class RatingEntry(TypedDict, total=False):
    """The name and limits of a system's one number, such as a beam's class."""

    name: str
    default: int
    min: int
    max: int
    step: int
    in_play: bool


class SettingEntry(TypedDict, total=False):
    """A further number or choice that a design gives as `KEY=VALUE`."""

    default: Required[int | str]
    min: int
    max: int
    choices: Sequence[str]
    summary: str


class TrackEntry(TypedDict, total=False):
    """A row of marks to cross off."""

    mark: Required[MarkKind]
    count: Required[Formula]
    icon: str
    mass: int


class SystemKeys(TypedDict, total=False):
    """The keys of a system that its cases and variants may change."""

    name: str
    summary: str
    mass: Formula
    points: Formula
    cpv: Formula
    arcs: Sequence[int]
    adjacent: str
    tech: Sequence[str]
    needs: str
    only_with: str
    not_with: str
    tags: Sequence[str]
    panel: Panel
    icon: str
    badge: str
    parts: Formula
    reminder: str
    drawback: str
    description: str
    if_lost: str
    tracks: Sequence[TrackEntry]
    blanks: Sequence[str]
    holds: str
    stowed: str
    shield: str
    weapon: Mapping[str, object] | Literal[False]
    point_defence: Mapping[str, object] | Literal[False]
    capacity: Formula
    total: Formula
    check: Formula
    armament: Mapping[str, Sequence[str]]


class CaseEntry(SystemKeys):
    """Keys that change when a formula holds."""

    when: Formula


class VariantEntry(SystemKeys, total=False):
    """Keys that change when a flag is given."""

    aliases: Sequence[str]
    group: str
    excludes: Sequence[str]
    rating: RatingEntry


class SystemEntry(SystemKeys, total=False):
    """One type of system."""

    aliases: Sequence[str]
    rating: RatingEntry
    settings: Mapping[str, SettingEntry]
    cases: Sequence[CaseEntry]
    variants: Mapping[str, VariantEntry]


class RepriceEntry(TypedDict, total=False):
    """A further formula for every system that has the tag, the id and the variant that are given."""

    tag: str
    system: str
    variant: str
    mass: Formula
    points: Formula


class OptionEntry(TypedDict, total=False):
    """An optional rule."""

    name: Required[str]
    summary: str
    house: bool
    excludes: Sequence[str]
    construction: Mapping[str, object]
    play: Mapping[str, int]
    reprice: Sequence[RepriceEntry]


class LimitEntry(TypedDict, total=False):
    """A construction rule that a whole design must keep."""

    of: Required[Formula]
    most: Required[Formula]
    message: Required[str]
    warning: bool
    whole_fleet: bool


class CatalogueData(TypedDict):
    """All the sections of an edition, with its rules files merged."""

    construction: Mapping[str, object]
    play: Mapping[str, int]
    options: Mapping[str, OptionEntry]
    systems: Mapping[str, SystemEntry]
    limits: Mapping[str, LimitEntry]
