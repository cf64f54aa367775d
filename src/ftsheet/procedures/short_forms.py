"""Goes over a call's short forms once its rules are known, to join their words and to find what is doubtful."""

from collections.abc import Mapping, Sequence

from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.fields.kinds import Several, Words
from ftsheet.fields.rejoining import starts_with_marked_count
from ftsheet.fields.requests import Parameter, read_value
from ftsheet.messages.problems import InputError, Problem
from ftsheet.procedures.base import Context
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.short_form import list_warnings

_SHIP_FIELDS = ("from", "ship", "design", "target")
"""The fields that name a ship, whose rules then hold. The first that is given counts."""


def review_short_forms(
    parameters: Sequence[Parameter], given: Mapping[str, object], context: Context, *, is_from_shell: bool
) -> tuple[dict[str, object], list[Problem]]:
    """Return the given values, with the short forms that a shell has split made whole, and the warnings about them."""
    values = dict(given)
    warnings: list[Problem] = []
    for parameter in parameters:
        key = next((key for key in parameter.spellings if given.get(key)), None)
        if key is None or parameter.field.suggests != "systems":
            continue
        catalogue, kind = _find_catalogue(given, context.ships), parameter.field.kind
        forms = list(read_value(parameter.label, Several(Words()), kind.convert(given[key])))
        if is_from_shell and parameter.field.is_argument and isinstance(kind, Several):
            words = read_value(parameter.label, Several(Words()), given[key])
            values[key] = forms = _regroup(forms, words, catalogue, warnings)
        for form in forms:
            # A group such as `B2:1` would also read as a beam.
            if not (context.battle and context.battle.group(form)):
                warnings += list_warnings(form, catalogue)
    return values, list(dict.fromkeys(warnings))


def _regroup(forms: list[str], words: Sequence[str], catalogue: Catalogue, warnings: list[Problem]) -> list[str]:
    """Join the forms that are really one. None is, if each after the first starts with a count, as `3xB2` does."""
    if all(starts_with_marked_count(form) for form in forms[1:]):
        return forms

    from ftsheet.fields.regrouping import regroup_short_forms

    return regroup_short_forms(forms, {word for word in words if " " in word}, catalogue, warnings)


def _find_catalogue(given: Mapping[str, object], ships: ShipSource) -> Catalogue:
    names = [str(given[field]) for field in _SHIP_FIELDS if given.get(field)]
    try:
        return ships.catalogue(*names[:1])
    except InputError:
        # It may name a group of craft. If it names nothing, the procedure says so.
        return ships.catalogue()
