"""Options worded as the command line's flags: for the terminal, and for the JSON that it and Python both give."""

from ftsheet.messages.text import Text, worded


def flag_for(name: str) -> str:
    """`--target-arc` for the field `target_arc`."""
    return "--" + name.replace("_", "-")


def with_flags(text: str) -> Text:
    """The text with each option that it names written as a flag."""
    return worded(text, lambda name, value: f"{flag_for(name)} {value}".rstrip())


def json_with_flags(value: object) -> object:
    """A copy of some JSON data, in plain lists and strings, with each option written as a flag."""
    if isinstance(value, Text):
        return str(with_flags(value))
    if isinstance(value, dict):
        return {key: json_with_flags(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [json_with_flags(item) for item in value]
    return value
