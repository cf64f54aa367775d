"""Meteor swarms and debris, and the one-die tables of a battle."""

from ftsheet.combat.weapons.point_defence import KillDie
from ftsheet.dice.rolling import FACES, DieRequest, on_at_least
from ftsheet.messages.english import counted

_MASS_A_POINT_OF_DENSITY = 20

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
        "Damaged hangar", (*["it explodes for d3, doubled if its fighters were armed"] * 2, "", "", "", "")
    ),
    "overload": DieRequest("Overloaded torpedo that rolled a 1", ("the tube is destroyed", "", "", "", "", "")),
    "rack": DieRequest(
        "Damaged gunboat rack", tuple(f"{counted((f + 1) // 2, 'connector')} lost, and any boats there" for f in FACES)
    ),
    "ftl-delay": DieRequest("Globular Shield", tuple(map(str, FACES))),
}
DICE_FOR_TABLE = {"ftl-delay": 2}


def swarm(density: int, velocity: int, options: frozenset[str]) -> str:
    """The swarm as the short form of a weapon that fires at whoever flies through it."""
    return f"meteor-swarm-{velocity} density={density}" + " rerolls" * ("meteor-rerolls" in options)


def swarm_against_craft(density: int) -> list[KillDie]:
    """Heavy fighters get no bonus, and there are no re-rolls."""
    return [KillDie("Meteors", (0, 0, 0, 0, 0, 1))] * density


def debris_density(mass: int, turn: int) -> int:
    """Turn 1 is that of the explosion. At 0 the cloud has dispersed."""
    return max(0, -(-mass // _MASS_A_POINT_OF_DENSITY) - (turn - 1))


def debris_diameter(turn: int) -> int:
    return 2 * turn
