"""Text that remembers which of its words are stressed, which name a field of a request, and which are advice.

A rule writes `"not set" + advice("add ", option("set", "L"))`. The command line shows the option as a flag, Python as
a keyword, and the page leaves the advice out and points at a control instead.
"""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

Stress = Literal["", "bold", "dim", "alarming"]


class Span(NamedTuple):
    """A run of words that are all shown alike."""

    words: str
    stress: Stress = ""
    option: str = ""
    """The field of a request that this span names. `words` is then the value to give it, if any."""
    is_advice: bool = False


class Text(str):
    """A string made of spans. Read as a plain string it has no stress, and names options as Python keywords.

    Join it to other strings with `+`, `Text(...)` or `joined`. An f-string or `str.join` keeps only the plain string.
    """

    spans: tuple[Span, ...]

    def __new__(cls, *parts: str | Span) -> "Text":
        spans = tuple(span for part in parts for span in spans_of(part))
        text = super().__new__(cls, "".join(_words_of(span, as_keyword) for span in spans))
        text.spans = spans
        return text

    def __add__(self, other: str) -> "Text":
        return Text(self, other)

    def __radd__(self, other: str) -> "Text":
        return Text(other, self)


OptionWording = Callable[[str, str], str]
"""Gives the words for an option's name and its value, which may be empty."""


def spans_of(text: str | Span) -> tuple[Span, ...]:
    """The spans of any string. A plain one is a single span, unless it is empty."""
    if isinstance(text, Text):
        return text.spans
    if isinstance(text, Span):
        return (text,)
    return (Span(text),) if text else ()


def bold(text: str) -> Text:
    """Stress a figure or a heading."""
    return _stressed(text, "bold")


def dim(text: str) -> Text:
    """Play down a detail."""
    return _stressed(text, "dim")


def alarming(text: str) -> Text:
    """Stress bad news that the player must act on."""
    return _stressed(text, "alarming")


def option(name: str, value: object = "") -> Text:
    """Name a field of a request, such as `target_arc`, with the value to give it if there is one."""
    return Text(Span(str(value), option=name))


def advice(*parts: str) -> Text:
    """A clause, after a semicolon, that says which option would help. An adapter with controls leaves it out."""
    return Text(*(span._replace(is_advice=True) for span in Text("; ", *parts).spans))


def joined(separator: str, texts: Iterable[str]) -> Text:
    """As `separator.join(texts)`, keeping their spans."""
    parts = [part for text in texts for part in (separator, text)]
    return Text(*parts[1:])


def option_needed(text: str) -> str | None:
    """The first option that the text's advice names, if it has any."""
    return next((span.option for span in spans_of(text) if span.is_advice and span.option), None)


def without_advice(text: str) -> Text:
    """The text less every clause that `advice` made."""
    return Text(*(span for span in spans_of(text) if not span.is_advice))


def replace_advice(text: str, words: str) -> Text:
    """The text with other words in the place of its advice. It must have some."""
    spans = spans_of(text)
    first = next(index for index, span in enumerate(spans) if span.is_advice)
    return Text(*spans[:first], advice(words), without_advice(Text(*spans[first:])))


def worded(text: str, wording: OptionWording) -> Text:
    """The text with each option put into an adapter's own words. Its stress is kept."""
    return Text(*(Span(_words_of(span, wording), span.stress) for span in spans_of(text)))


def as_keyword(name: str, value: str) -> str:
    """Word an option as a Python caller passes it."""
    keyword = "firer" if name == "from" else name
    if not value:
        return f"`{keyword}`"
    return f"`{keyword}={value}`" if value.isdecimal() else f'`{keyword}="{value}"`'


def _words_of(span: Span, wording: OptionWording) -> str:
    return wording(span.option, span.words) if span.option else span.words


def _stressed(text: str, stress: Stress) -> Text:
    return Text(*(span._replace(stress=stress) for span in spans_of(text)))
