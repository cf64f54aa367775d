"""The fields that describe a ship as it stands, for players who keep no game file or who correct one."""

from typing import Annotated

from ftsheet.fields.kinds import Switch, Whole
from ftsheet.fields.requests import Field
from ftsheet.hardpoint.design.equipment import MOST_GHOSTS
from ftsheet.hardpoint.design.model import SCREEN_ID, HardpointShip
from ftsheet.hardpoint.design.terms import Arc
from ftsheet.hardpoint.requests.fields import ARC_CHOICE, COUNT, SYSTEM_COUNTS, SYSTEMS, SystemCounts
from ftsheet.hardpoint.rules.orders import Orders, apply_orders
from ftsheet.hardpoint.rules.state import ShipInPlay, State, with_count
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.structs import Struct


class ShipCondition(Struct):
    """A ship's damage and settings. Each field that is given overrides what is on record.

    A procedure includes only the fields that matter to its rule.
    """

    hull_damage: Annotated[int | None, Field(COUNT, "Hull Points already lost.")] = None
    heat: Annotated[int | None, Field(COUNT, "Heat so far.")] = None
    overload: Annotated[int | None, Field(COUNT, "System Damage on its screen.")] = None
    damaged: Annotated[SystemCounts, Field(SYSTEM_COUNTS, "System Damage so far. Repeatable.")] = ()
    spent: Annotated[SystemCounts, Field(SYSTEM_COUNTS, "Shots or charges used. Repeatable.")] = ()
    offline: Annotated[tuple[str, ...], Field(SYSTEMS, "A system that is out. Repeatable.", "SYSTEM")] = ()
    on: Annotated[tuple[str, ...], Field(SYSTEMS, "A module or screen switched on. Repeatable.", "SYSTEM")] = ()
    off: Annotated[tuple[str, ...], Field(SYSTEMS, "A module or screen switched off. Repeatable.", "SYSTEM")] = ()
    evading: Annotated[bool | None, Field(Switch(), "It uses Evasive Movement this round.", opposite="not_evading")] = (
        None
    )
    drifting: Annotated[bool | None, Field(Switch(), "It is in Uncontrolled Drift.", opposite="not_drifting")] = None
    ghosts: Annotated[int | None, Field(Whole(0, MOST_GHOSTS), "How many false signatures it projects.")] = None
    facing: Annotated[Arc | None, Field(ARC_CHOICE, "The arc that a directional screen covers.", "ARC")] = None
    pulse: Annotated[bool, Field(Switch(), "A pulse screen is up this round.")] = False
    load: Annotated[int | None, Field(COUNT, "Power Load beyond what the design shows.")] = None
    chaff: Annotated[bool | None, Field(Switch(), "Chaff is out this round.", opposite="no_chaff")] = None

    @property
    def orders(self) -> Orders:
        """The fields that a crew sets."""
        return Orders(
            on=self.on,
            off=self.off,
            evading=self.evading,
            drifting=self.drifting,
            ghosts=self.ghosts,
            facing=self.facing,
            pulse=self.pulse,
            extra_load=self.load,
        )

    def apply_to(self, found: ShipInPlay) -> ShipInPlay:
        """Return the ship with this damage and these settings."""
        state = apply_orders(found.ship, self.apply_damage(found.ship, found.state), self.orders)
        if self.chaff is not None:
            state = state._replace(chaff=self.chaff)
        return found._replace(state=state)

    def apply_damage(self, ship: HardpointShip, state: State) -> State:
        """Return the state with this damage, Heat and spent ammunition. Refuses more than the ship could have lost."""
        if self.hull_damage is not None:
            if self.hull_damage > ship.hull:
                message = f"{ship.title} has {ship.hull} Hull Points; it cannot have lost {self.hull_damage}"
                raise refuse("bad-value", message)
            state = state._replace(hull_lost=self.hull_damage)
        if self.heat is not None:
            state = state._replace(heat=self.heat)
        damaged = list(self.damaged)
        if self.overload is not None:
            if ship.screen is None:
                raise refuse("not-fitted", f"{ship.title} has no screen" + advice("leave out ", option("overload")))
            damaged.append((SCREEN_ID, self.overload))
        for typed, points in damaged:
            state = state._replace(damage=with_count(state.damage, ship.part(typed).id, points))
        for typed, shots in self.spent:
            part = ship.part(typed)
            if shots > part.shots:
                raise refuse("bad-value", f"{part.name} holds {part.shots or 'no'} shots; it cannot have used {shots}")
            state = state._replace(spent=with_count(state.spent, part.id, shots))
        return state._replace(offline=state.offline | {ship.part(typed).id for typed in self.offline})
