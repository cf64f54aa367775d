"""How a request declares its fields, and the one validator that builds a request from what a caller gave.

A request is a `Struct`. A field that callers may set is annotated with a `Field`, and is required unless it has a
default. A request takes in the fields of another by having one as a field, annotated with `Includes`:

    class Request(Struct):
        points: Annotated[int, Field(Whole(), is_argument=True)]
        target: Annotated[TargetQuestion, Includes(without=("pds",))] = TargetQuestion()
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, TypeVar

from ftsheet.fields.kinds import Kind, Several, Value, WrongValueError
from ftsheet.messages.english import quote
from ftsheet.messages.problems import RequestError, bad_request
from ftsheet.messages.text import option
from ftsheet.structs import Struct

Request = TypeVar("Request", bound=Struct)


class Field(Struct):
    """What a caller may give for one field of a request."""

    kind: Kind[object]
    help: str = ""
    """Names another field as `{target_arc}`, which each adapter words in its own way."""
    placeholder: str = ""
    """Stands for the value in help, if the kind's own placeholder will not do."""
    name: str = ""
    """What callers call it, if not the attribute's name."""
    aliases: tuple[str, ...] = ()
    is_argument: bool = False
    """It is given by its position, not by its name."""
    opposite: str = ""
    """For a switch that may also be left unsaid: the name that turns it off."""
    suggests: Literal["", "designs", "systems"] = ""
    """What to offer someone who is typing it. `systems` marks a field that takes short forms."""
    adds_up: bool = False
    """For a list of numbers: giving it again on a command line adds to the list."""
    needs_game: bool = False
    """It means something only for a ship of a game."""


class Includes(Struct):
    """Marks a field that is itself a request, whose own fields are given as if they were this one's."""

    only: tuple[str, ...] | None = None
    without: tuple[str, ...] = ()
    prefix: str = ""
    """Goes before each name, as `target_` does, so that one request can describe two ships."""
    also_unprefixed: tuple[str, ...] = ()
    """The attributes that may be given without the prefix too."""


class Parameter(Struct):
    """One field as an adapter sees it."""

    names: tuple[str, ...]
    """Its name, and then its aliases."""
    field: Field
    path: tuple[str, ...]
    """The attributes that lead to it from the outermost request."""
    is_required: bool
    spellings: tuple[str, ...]
    """Every key that it may be given under: its names, and its attribute."""
    prefix: str = ""

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def label(self) -> str:
        """How a message names it."""
        return self.name.upper() if self.field.is_argument else option(self.name)


def parameters_of(request_type: type[Struct]) -> Sequence[Parameter]:
    """Every field that callers may set, those of included requests too, in the order declared."""
    # mypy takes the `__hash__` of a struct for that of its class.
    return _list_parameters(request_type, Includes(), ())  # type: ignore[arg-type]


def read_request(request_type: type[Request], given: Mapping[str, object], *, is_json: bool = False) -> Request:
    """Build a request from values by name. None counts as not given, and names that it does not know are ignored.

    Text is converted to numbers and lists as need be, unless the values came as JSON, which must have the right types.
    Raises `RequestError` for a value that is missing or out of bounds.
    """
    values: dict[tuple[str, ...], object] = {}
    for parameter in parameters_of(request_type):
        keys = [key for key in parameter.spellings if given.get(key) is not None]
        if not keys and not parameter.is_required:
            continue
        label = option(parameter.name) if is_json else parameter.label
        if len(keys) > 1:
            raise bad_request("conflict", f"`{keys[0]}` and `{keys[1]}` mean the same; give one of them")
        if keys:
            values[parameter.path] = read_value(label, parameter.field.kind, given[keys[0]], is_json=is_json)
        is_empty = isinstance(parameter.field.kind, Several) and not values.get(parameter.path)
        if parameter.is_required and (not keys or is_empty):
            raise missing_value(label)
    return _build_request(request_type, values, ())


def read_value(label: str, kind: Kind[Value], value: object, *, is_json: bool = False) -> Value:
    """Check one value, as `read_request` does. `label` names it in the error."""
    try:
        return kind.check(value if is_json else kind.convert(value))
    except WrongValueError as failure:
        raise bad_request("bad-value", label + f" cannot be {quote(failure.value)}; {failure.fix}") from None


def missing_value(label: str) -> RequestError:
    """The error for a required field that was not given."""
    return bad_request("missing-value", label + " is missing; give it")


@cache
def _list_parameters(request_type: type[Struct], includes: Includes, path: tuple[str, ...]) -> Sequence[Parameter]:
    parameters: list[Parameter] = []
    for attribute, annotation in request_type.__annotations__.items():
        if attribute in includes.without or (includes.only is not None and attribute not in includes.only):
            continue
        mark = _mark_of(annotation)
        if isinstance(mark, Includes):
            inner = mark._replace(prefix=includes.prefix + mark.prefix)
            parameters += _list_parameters(annotation.__origin__, inner, (*path, attribute))
        elif mark:
            names = tuple(includes.prefix + name for name in (mark.name or attribute, *mark.aliases))
            if attribute in includes.also_unprefixed:
                names += (mark.name or attribute,)
            is_required = attribute not in request_type._field_defaults
            spellings = tuple(dict.fromkeys((*names, includes.prefix + attribute)))
            parameters.append(Parameter(names, mark, (*path, attribute), is_required, spellings, includes.prefix))
    return parameters


def _mark_of(annotation: object) -> Field | Includes | None:
    """Return what an attribute of a request is annotated with, or None if callers do not set it."""
    return getattr(annotation, "__metadata__", (None,))[0]


def _build_request(
    request_type: type[Request], values: Mapping[tuple[str, ...], object], path: tuple[str, ...]
) -> Request:
    own = {}
    for attribute, annotation in request_type.__annotations__.items():
        if isinstance(_mark_of(annotation), Includes):
            own[attribute] = _build_request(annotation.__origin__, values, (*path, attribute))
        elif (*path, attribute) in values:
            own[attribute] = values[*path, attribute]
    return request_type(**own)
