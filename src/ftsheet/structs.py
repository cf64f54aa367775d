"""A value with named fields, whose type is quick to define.

Python takes five to fifteen times longer to define a `NamedTuple` than a plain class, and longer still for a dataclass.
A lookup defines dozens of types and makes only a few values of each, so most of its types derive from `Struct`.
"""

from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Struct:
    """Declared, compared and copied as a `NamedTuple` is. It is not a tuple, and is slower to make and to hash."""

    _fields: ClassVar[tuple[str, ...]]
    _field_defaults: ClassVar[dict[str, object]]

    def __init_subclass__(cls) -> None:
        cls._fields = tuple(cls.__annotations__)
        cls._field_defaults = {name: getattr(cls, name) for name in cls._fields if name in cls.__dict__}

    def __init__(self, *values: object, **named: object) -> None:
        self.__dict__ = self._field_defaults | named
        if values:
            self.__dict__.update(zip(self._fields, values, strict=False))
        if len(self.__dict__) != len(self._fields):
            raise TypeError(f"{self!r} must have just the fields {self._fields}")

    def _replace(self, **changes: Any) -> Self:
        """Return a copy with some fields changed."""
        return type(self)(**(self.__dict__ | changes))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def __hash__(self) -> int:
        return hash(tuple(map(self.__dict__.get, self._fields)))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.__dict__.items())
        return f"{type(self).__name__}({fields})"
