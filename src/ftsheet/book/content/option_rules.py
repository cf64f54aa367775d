"""What a book says that an optional rule does."""

from collections.abc import Mapping

from ftsheet.messages.english import capitalised
from ftsheet.rules.entries import OptionEntry


def describe_option(option: OptionEntry) -> str:
    """Give an option's summary. If its author wrote none, list what it changes, so that an opponent still knows."""
    if summary := option.get("summary"):
        return summary
    settings = {**option.get("construction", {}), **option.get("play", {})}
    changes = [f"{capitalised(key.replace('_', ' '))}: {_describe_value(value)}." for key, value in settings.items()]
    for entry in option.get("reprice", ()):
        subject = " ".join(filter(None, [entry.get("variant"), entry.get("tag"), entry.get("system")]))
        for figure, formula in (("Mass", entry.get("mass")), ("Points", entry.get("points"))):
            if formula is not None:
                changes.append(f"{figure} of each {subject or 'system'}: {formula}.")
    return " ".join(changes)


def _describe_value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_describe_value(each)}" for key, each in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_describe_value, value))
    return str(value)
