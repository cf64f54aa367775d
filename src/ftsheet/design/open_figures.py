"""Reads `mass: auto`, `hull: rest` and `armour: rest`, which leave one figure to be worked out from the others.

Working it out needs prices, which lie above this layer. It is still done as the design is read, because a ship's type,
its id in a fleet and its place in a hangar all follow from its mass. So the module that does it is loaded by name.
"""

from importlib import import_module
from typing import Protocol, cast

from ftsheet.design.model import Design
from ftsheet.messages.problems import InputError, Problem, error, has_errors
from ftsheet.source.nodes import Node

OPEN_WORDS = {"mass": "auto", "hull": "rest", "armour": "rest"}


class _Solver(Protocol):
    def solve_open_figure(self, design: Design) -> Design: ...


def is_open(node: Node, key: str) -> bool:
    """Say whether a design's keys leave the figure of `key` to be worked out."""
    value = node.get(key)
    if isinstance(value, dict):
        value = value.get("boxes")
    return isinstance(value, str) and value.lower() == OPEN_WORDS[key]


def fill_open_figure(design: Design, node: Node, problems: list[Problem]) -> Design:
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
    solver = cast(_Solver, import_module("ftsheet.construction.open_figures"))
    try:
        return solver.solve_open_figure(design._replace(open_key=keys[0]))
    except InputError as failure:
        problems += failure.at(design.place_of(keys[0]))
        return design._replace(mass=0)
