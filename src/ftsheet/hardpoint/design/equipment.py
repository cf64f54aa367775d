"""Screens, modules and upgrades, with every figure that the rules state for them."""

from typing import NamedTuple

from ftsheet.hardpoint.design.terms import ModuleGroup, ModuleType, ScreenType

SCREEN_COLLAPSES_AT = 3
"""In points of System Damage."""
PULSE_CHARGE_ROUNDS, PULSE_CHARGE_LOAD = 2, 1
MOST_GHOSTS = 3
CHAFF_BANES = 2
OVERBURN_ROUNDS = 3
"""So many rounds of overburn running call for a Trial."""
CORE_SYSTEMS = ("Reactor", "Engines", "Thrusters", "Sensors", "Fire Control", "Navigation Suite", "Slipstream Drive")
"""Those of a ship whose file lists none."""


class ScreenSpec(NamedTuple):
    """A type of screen's usual name, and how it differs from a standard one."""

    name: str
    rule: str


SCREENS = {
    ScreenType.STANDARD: ScreenSpec("Deflection Screen", ""),
    ScreenType.DIRECTIONAL: ScreenSpec("Directional Screen Emitter", "It covers one arc, which you choose each round."),
    ScreenType.PULSE: ScreenSpec(
        "Pulse Screen Generator", "It stays up for one round, and then charges for two rounds, drawing 1 Power."
    ),
    ScreenType.THERMAL: ScreenSpec(
        "Thermal Dispersion Screen", "It stops Burn, and takes 1 off a heavy plasma weapon's Armour Breaker."
    ),
    ScreenType.MILITARY: ScreenSpec("Military Screen Array", "It takes 1 off phase damage, and draws Authority Heat."),
}


class ModuleSpec(NamedTuple):
    """What the rules state for one type of module."""

    name: str
    slots: int
    group: ModuleGroup
    rule: str
    power: int | None = None
    """None where the rules state no figure, so that a design's file may give one. The same holds for `heat`."""
    heat: int | None = None
    shots: int = 0
    """The shots or charges that it holds."""
    intercepts: int = 0
    """Threats that it can try to stop in a round."""
    needs_ai: bool = False
    restricted: bool = False
    starts_off: bool = False
    stacks: bool = False
    """A second one adds something."""


MODULES = {
    ModuleType.DEFENCE_GRID: ModuleSpec(
        "Automated Defence Grid",
        1,
        "interception",
        "Each point-defence weapon intercepts one more threat a round.",
        needs_ai=True,
    ),
    ModuleType.COUNTERMISSILES: ModuleSpec(
        "Countermissile Launcher",
        1,
        "interception",
        "Intercepts 2 threats a round, and needs no Trial against torpedoes.",
        shots=8,
        intercepts=2,
        stacks=True,
    ),
    ModuleType.DEFENCE_DRONES: ModuleSpec(
        "Defence Drone Bay",
        1,
        "interception",
        "Intercepts 2 threats a round, in any arc. ECM can hinder it.",
        shots=4,
        intercepts=2,
        stacks=True,
    ),
    ModuleType.CLOSE_IN_DEFENCE: ModuleSpec(
        "Military Close-In Defence System",
        2,
        "interception",
        "Intercepts 4 threats a round, in any arc, and makes 1 Heat.",
        heat=1,
        intercepts=4,
        restricted=True,
        stacks=True,
    ),
    ModuleType.SCRAMBLER: ModuleSpec(
        "Signal Scrambler",
        1,
        "ecm",
        "Adds 1 Bane die to enemy locks and locked attacks, and to this ship's Signature Management.",
    ),
    ModuleType.CHAFF: ModuleSpec(
        "Chaff and Decoy Pods",
        0,
        "ecm",
        "A charge breaks a lock, or puts 2 Bane dice on ordnance this round.",
        shots=6,
        stacks=True,
    ),
    ModuleType.GHOST_ARRAY: ModuleSpec(
        "Ghost Transmitter Array",
        1,
        "ecm",
        "Projects up to 3 ghosts, unless running cold. Each adds 1 Bane die to incoming attacks.",
        starts_off=True,
    ),
    ModuleType.WARFARE_SUITE: ModuleSpec(
        "Military Electronic Warfare Suite",
        2,
        "ecm",
        "Adds 2 Bane dice to guided attacks, and 1 to others that are aimed by sensor.",
    ),
    ModuleType.VECTOR_THRUSTERS: ModuleSpec(
        "Vector Thruster Package", 0, "evasion", "Adds 1 to Handling. Gaining or denying an arc costs 1 Boon less."
    ),
    ModuleType.OVERBURN: ModuleSpec(
        "Combat Thruster Overburn",
        0,
        "evasion",
        "Adds 1 Bane die to attacks on and by this ship, and makes 2 Heat a round. Three rounds in a row call for"
        " an Average Craft Trial.",
        power=1,
        heat=2,
        starts_off=True,
    ),
    ModuleType.EVASION_PLOT: ModuleSpec(
        "Evasion Plot System", 0, "evasion", "Takes 1 Bane die off Pilot Trials to evade.", needs_ai=True
    ),
    ModuleType.GRAVITIC_PACKAGE: ModuleSpec(
        "Gravitic Manoeuvring Package",
        0,
        "evasion",
        "Adds 2 Bane dice to incoming attacks, and makes 1 Heat a round. Turning is free.",
        power=3,
        heat=1,
        restricted=True,
        starts_off=True,
    ),
    ModuleType.REPAIR_DRONES: ModuleSpec(
        "Repair Drone Network",
        1,
        "repair",
        "Mends 1 System Damage a round, and adds 1 Boon die to repairs. ECM can hinder it.",
    ),
    ModuleType.REDUNDANT_GRID: ModuleSpec(
        "Redundant Power Grid", 0, "repair", "Keeps a disabled system going for one more round."
    ),
    ModuleType.BULKHEADS: ModuleSpec(
        "Emergency Bulkhead System", 1, "repair", "Seals a breach or a fire with no crew action."
    ),
    ModuleType.DAMAGE_CONTROL_GRID: ModuleSpec(
        "Military Damage Control Grid",
        2,
        "repair",
        "Mends 1 System Damage a round, adds 2 Boon dice to repairs, and makes a Calamity's cascade one step milder.",
        restricted=True,
    ),
}
