"""Options that describe a ship as it stands. Each overrides what is on record only if it is given."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import click

from ftsheet.cli.options import together
from ftsheet.cli.resolve.hardpoint import sides
from ftsheet.hardpoint.design.equipment import MOST_GHOSTS
from ftsheet.hardpoint.design.model import SCREEN_ID, HardpointShip
from ftsheet.hardpoint.design.terms import ARCS
from ftsheet.hardpoint.rules.orders import Orders, apply_orders
from ftsheet.hardpoint.rules.state import ShipInPlay, State, with_count
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse

Given = Mapping[str, Any]
Decorator = Callable[[Any], Any]
COUNT = click.IntRange(0, 999)
ARC = click.Choice(ARCS, case_sensitive=False)
TARGET = "target-"


class Tally(click.ParamType):  # type: ignore[type-arg]
    name = "SYSTEM=N"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, int]:
        match = re.fullmatch(r"(.+?)\s*[=:]\s*([0-9]{1,3})", str(value).strip())
        if not match:
            self.fail(f"{quote(value)} is not a system and a number; write it as `engines=2`", param, ctx)
        return match[1], int(match[2])


_COUNT = {"type": COUNT, "metavar": "N"}
_SYSTEMS = {"multiple": True, "metavar": "SYSTEM"}
_OPTIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "hull-damage": ("Hull Points already lost.", _COUNT),
    "heat": ("Heat so far.", _COUNT),
    "overload": ("System Damage on its screen.", _COUNT),
    "damaged": ("System Damage so far. Repeatable.", {"type": Tally(), "multiple": True}),
    "spent": ("Shots or charges used. Repeatable.", {"type": Tally(), "multiple": True}),
    "offline": ("A system that is out. Repeatable.", _SYSTEMS),
    "on": ("A module or screen switched on. Repeatable.", _SYSTEMS),
    "off": ("One switched off. Repeatable.", _SYSTEMS),
    "evading": ("Evasive Movement this round.", {}),
    "drifting": ("Uncontrolled Drift.", {}),
    "ghosts": ("False signatures projected.", {"type": click.IntRange(0, MOST_GHOSTS), "metavar": "N"}),
    "facing": ("The arc that a directional screen covers.", {"type": ARC, "metavar": "ARC"}),
    "pulse": ("A pulse screen is up this round.", {"is_flag": True}),
    "load": ("Power Load beyond what the design shows.", _COUNT),
    "chaff": ("Chaff is out this round.", {}),
}
DAMAGE = ("hull-damage", "heat", "overload", "damaged", "spent", "offline")
POSTURE = ("on", "off", "evading", "drifting", "ghosts", "facing", "pulse", "load")


def state_options(*names: str, prefix: str = "") -> Decorator:
    options = []
    for name in names:
        text, settings = _OPTIONS[name]
        flag = f"--{prefix}{name}" + ("" if settings else f"/--{prefix}{'no' if name == 'chaff' else 'not'}-{name}")
        # As in the Full Thrust procedures, these are the target's unless there is only one ship.
        short = [f"--{name}"] if prefix and name in ("hull-damage", "overload") else []
        settings = settings or {"default": None}
        key = f"{prefix}{name}".replace("-", "_")
        options.append(click.option(flag, *short, key, help=f"Target: {text}" if prefix else text, **settings))
    return together(*options)


def standing(given: Given, typed: str, prefix: str = "", *, with_posture: bool = True) -> ShipInPlay:
    """The ship named, as its record and the options with this prefix describe it."""
    ship, state, key = sides.side(given, typed)
    own = _without(given, prefix)
    state = _damaged(ship, state, own)
    if with_posture:
        state = apply_orders(ship, state, orders_in(own))
    return ShipInPlay(ship, state if own.get("chaff") is None else state._replace(chaff=own["chaff"]), key)


def orders_in(given: Given) -> Orders:
    return Orders(
        on=given.get("on", ()),
        off=given.get("off", ()),
        evading=given.get("evading"),
        drifting=given.get("drifting"),
        ghosts=given.get("ghosts"),
        facing=given.get("facing"),
        pulse=given.get("pulse", False),
        extra_load=given.get("load"),
    )


def _without(given: Given, prefix: str) -> Given:
    start = prefix.replace("-", "_")
    return {key.removeprefix(start): value for key, value in given.items() if key.startswith(start)}


def _damaged(ship: HardpointShip, state: State, given: Given) -> State:
    if (lost := given.get("hull_damage")) is not None:
        if lost > ship.hull:
            raise refuse("bad-value", f"{ship.title} has {ship.hull} Hull Points; it cannot have lost {lost}")
        state = state._replace(hull_lost=lost)
    if given.get("heat") is not None:
        state = state._replace(heat=given["heat"])
    overload = [] if given.get("overload") is None else [(SCREEN_ID, given["overload"])]
    if overload and ship.screen is None:
        raise refuse("not-fitted", f"{ship.title} has no screen; leave out --overload")
    for typed, points in (*given.get("damaged", ()), *overload):
        state = state._replace(damage=with_count(state.damage, ship.part(typed).id, points))
    for typed, shots in given.get("spent", ()):
        part = ship.part(typed)
        if shots > part.rounds:
            raise refuse("bad-value", f"{part.name} holds {part.rounds or 'no'} shots; it cannot have used {shots}")
        state = state._replace(spent=with_count(state.spent, part.id, shots))
    return state._replace(offline=state.offline | {ship.part(typed).id for typed in given.get("offline", ())})
