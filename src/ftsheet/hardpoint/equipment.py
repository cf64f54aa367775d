"""Screens, modules and upgrades, with every figure that the rules state for them."""

from typing import NamedTuple

COLLAPSE_AT = 3
PULSE_CHARGE_ROUNDS, PULSE_CHARGE_LOAD = 2, 1
MOST_GHOSTS = 3
OVERBURN_ROUNDS = 3
CORE_SYSTEMS = ("Reactor", "Engines", "Thrusters", "Sensors", "Fire Control", "Navigation Suite", "Slipstream Drive")


class ScreenType(NamedTuple):
    name: str
    rule: str


SCREENS = {
    "standard": ScreenType("Deflection Screen", ""),
    "directional": ScreenType("Directional Screen Emitter", "Covers one facing, chosen each round."),
    "pulse": ScreenType("Pulse Screen Generator", "Up for one round, then charges for 2 at 1 Power."),
    "thermal": ScreenType("Thermal Dispersion Screen", "Stops Burn; 1 off heavy plasma's Armour Breaker."),
    "military": ScreenType("Military Screen Array", "1 off phase damage. Draws Authority Heat."),
}


class ModuleType(NamedTuple):
    name: str
    slots: int
    group: str
    rule: str
    power: int | None = None
    """None where the rules' figure is lost, as for `heat`: the file may give it."""
    heat: int | None = None
    rounds: int = 0
    intercepts: int = 0
    needs_ai: bool = False
    restricted: bool = False
    starts_off: bool = False
    stacks: bool = False
    """A second one adds something."""


GRID, COUNTERMISSILES, DRONES = "automated-defence-grid", "countermissile-launcher", "defence-drone-bay"
CLOSE_IN = "military-close-in-defence-system"
SCRAMBLER, CHAFF, GHOSTS = "signal-scrambler", "chaff-and-decoy-pods", "ghost-transmitter-array"
WARFARE_SUITE = "military-electronic-warfare-suite"
VECTOR_THRUSTERS, OVERBURN = "vector-thruster-package", "combat-thruster-overburn"
EVASION_PLOT, GRAVITIC_PACKAGE = "evasion-plot-system", "gravitic-manoeuvring-package"
REPAIR_DRONES, REDUNDANT_GRID = "repair-drone-network", "redundant-power-grid"
BULKHEADS, CONTROL_GRID = "emergency-bulkhead-system", "military-damage-control-grid"

MODULES = {
    GRID: ModuleType(
        "Automated Defence Grid", 1, "interception", "+1 interception for each point-defence weapon.", needs_ai=True
    ),
    COUNTERMISSILES: ModuleType(
        "Countermissile Launcher",
        1,
        "interception",
        "2 intercepts a round; no Trial against torpedoes.",
        rounds=8,
        intercepts=2,
        stacks=True,
    ),
    DRONES: ModuleType(
        "Defence Drone Bay",
        1,
        "interception",
        "2 intercepts a round, any arc. Vulnerable to ECM.",
        rounds=4,
        intercepts=2,
        stacks=True,
    ),
    CLOSE_IN: ModuleType(
        "Military Close-In Defence System",
        2,
        "interception",
        "4 intercepts a round, any arc, for 1 Heat.",
        heat=1,
        intercepts=4,
        restricted=True,
        stacks=True,
    ),
    SCRAMBLER: ModuleType(
        "Signal Scrambler", 1, "ecm", "1 Bane die on enemy locks and locked attacks; 1 on own Signature."
    ),
    CHAFF: ModuleType(
        "Chaff and Decoy Pods",
        0,
        "ecm",
        "A charge breaks a lock, or puts 2 Bane dice on ordnance this round.",
        rounds=6,
        stacks=True,
    ),
    GHOSTS: ModuleType(
        "Ghost Transmitter Array",
        1,
        "ecm",
        "1 to 3 ghosts, each 1 Bane die on attacks. Not while running cold.",
        starts_off=True,
    ),
    WARFARE_SUITE: ModuleType(
        "Military Electronic Warfare Suite", 2, "ecm", "2 Bane dice on guided attacks, 1 on others aimed by sensor."
    ),
    VECTOR_THRUSTERS: ModuleType(
        "Vector Thruster Package", 0, "evasion", "+1 Handling. Gaining or denying an arc costs 1 Boon less."
    ),
    OVERBURN: ModuleType(
        "Combat Thruster Overburn",
        0,
        "evasion",
        "1 Bane die on attacks, in and out; 2 Heat a round. Third round running: Average Craft Trial.",
        power=1,
        heat=2,
        starts_off=True,
    ),
    EVASION_PLOT: ModuleType(
        "Evasion Plot System", 0, "evasion", "1 Bane die off Pilot Trials to evade.", needs_ai=True
    ),
    GRAVITIC_PACKAGE: ModuleType(
        "Gravitic Manoeuvring Package",
        0,
        "evasion",
        "2 Bane dice on incoming attacks; 1 Heat a round. Turning is free.",
        power=3,
        heat=1,
        restricted=True,
        starts_off=True,
    ),
    REPAIR_DRONES: ModuleType(
        "Repair Drone Network", 1, "repair", "Mends 1 System Damage a round; 1 Boon die on repairs. Vulnerable to ECM."
    ),
    REDUNDANT_GRID: ModuleType("Redundant Power Grid", 0, "repair", "Keeps a disabled system going 1 more round."),
    BULKHEADS: ModuleType("Emergency Bulkhead System", 1, "repair", "Seals a breach or a fire with no crew action."),
    CONTROL_GRID: ModuleType(
        "Military Damage Control Grid",
        2,
        "repair",
        "Mends 1 System Damage a round; 2 Boon dice on repairs; Calamity cascades are a step milder.",
        restricted=True,
    ),
}
