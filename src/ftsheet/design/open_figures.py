"""Reads `mass: auto`, `hull: rest` and `armour: rest`, which leave one figure to be worked out from the others.

Working it out needs prices, which lie above this layer. It is still done as the design is read, because a ship's type,
its id in a fleet and its place in a hangar all follow from its mass. So the reader is given a `Solver`.
"""

from collections.abc import Callable

from ftsheet.design.model import Design
from ftsheet.messages.problems import InputError, Problem, error, has_errors
from ftsheet.source.nodes import Node

OPEN_WORDS = {"mass": "auto", "hull": "rest", "armour": "rest"}

Solver = Callable[[Design], Design]
"""Returns a design with a number for its `open_key`, or raises `InputError` if no number will do."""


def is_open(node: Node, key: str) -> bool:
    """Say whether a design's keys leave the figure of `key` to be worked out."""
    value = node.get(key)
    if isinstance(value, dict):
        value = value.get("boxes")
    return isinstance(value, str) and value.lower() == OPEN_WORDS[key]


def fill_open_figure(design: Design, node: Node, solve: Solver, problems: list[Problem]) -> Design:
    """Return the design with its open figure worked out. If that cannot be done, it has no mass, and so no bill."""
    keys = [key for key in OPEN_WORDS if is_open(node, key)]
    if not keys:
        return design
    if len(keys) > 1:
        first, second = (f"`{key}: {OPEN_WORDS[key]}`" for key in keys[:2])
        message = f"{first} and {second} each depend on the other; give one of them a number"
        problems.append(error("conflict", message, max(design.place_of(key) for key in keys[:2])))
    if has_errors(problems):
        return design._replace(mass=0)
    try:
        return solve(design._replace(open_key=keys[0]))
    except InputError as failure:
        problems += failure.at(design.place_of(keys[0]))
        return design._replace(mass=0)
