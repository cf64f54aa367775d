"""Meteor swarms and debris, and the one-die tables of a battle."""

import math

from ftsheet.combat.weapons.point_defence import KillDie
from ftsheet.dice.rolling import FACES, DieRequest, on_at_least
from ftsheet.messages.english import counted

_MASS_A_POINT_OF_DENSITY = 20
CONNECTORS_LOST = (1, 1, 2, 2, 3, 3)
"""How many connectors of a damaged gunboat rack are lost, by the face of a die."""

ONE_DIE_TABLES = {
    "rearm": DieRequest(
        "Re-arming", ("out of the battle", *["launches in the second turn after"] * 4, "launches next turn")
    ),
    "sweep": DieRequest("Minesweeping", ("the mine attacks the sweeper", "", *["the mine is cleared"] * 4)),
    "power-core": DieRequest("Damaged power core", on_at_least(5, "the ship explodes")),
    "charge": DieRequest("Wave gun", tuple(f"add {face} to its charge" for face in FACES)),
    "raid": DieRequest(
        "Transporter raid",
        (
            "",
            *["the party is lost"] * 2,
            "it fails, and returns on a further 4+",
            "the system and the party are lost",
            "the system is lost, and the party returns",
        ),
    ),
    "hangar": DieRequest(
        "Damaged hangar", (*["it explodes for d3 damage, doubled if its fighters were armed"] * 2, "", "", "", "")
    ),
    "overload": DieRequest("Overloaded torpedo that rolled a 1", ("the tube is destroyed", "", "", "", "", "")),
    "rack": DieRequest(
        "Damaged gunboat rack",
        tuple(f"{counted(lost, 'connector')} lost, and any boats there" for lost in CONNECTORS_LOST),
    ),
    "ftl-delay": DieRequest("Globular Shield", tuple(map(str, FACES))),
}
"""The small tables that a player may roll on, by name: what each face of the die means."""
DICE_FOR_TABLE = {"ftl-delay": 2}
"""How many dice are rolled on a table, where it is more than one."""


def swarm_short_form(density: int, velocity: int, options: frozenset[str]) -> str:
    """Return a meteor swarm as the short form of a weapon that fires at whoever flies through it."""
    form = f"meteor-swarm-{velocity} density={density}"
    return f"{form} rerolls" if "meteor-rerolls" in options else form


def swarm_against_craft(density: int) -> list[KillDie]:
    """Return the dice that a swarm rolls at craft. Each 6 kills one, heavy or not, and earns no re-roll."""
    return [KillDie("Meteors", (0, 0, 0, 0, 0, 1))] * density


def debris_density(mass: int, turn: int) -> int:
    """Return the density of an exploded ship's debris, or 0 once it has dispersed. Turn 1 is that of the explosion."""
    return max(0, math.ceil(mass / _MASS_A_POINT_OF_DENSITY) - (turn - 1))


def debris_diameter(turn: int) -> int:
    """Return the width in mu of an exploded ship's debris. Turn 1 is that of the explosion."""
    return 2 * turn
