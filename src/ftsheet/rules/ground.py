"""The tables for bases and settlements on a planet, from Samuel Penn's rules."""

ATMOSPHERES = {"none": 1, "very-thin": 10, "thin": 30, "standard": 100, "dense": 200, "very-dense": 300}
"""Each atmosphere in order of level, from 0, with what it multiplies the damage of a nuclear strike by."""
SETTLEMENTS = {
    "Hamlet": (100, 20),
    "Village": (1_000, 100),
    "Small Town": (10_000, 400),
    "Large Town": (100_000, 2_000),
    "City": (1_000_000, 10_000),
    "Large City": (10_000_000, 40_000),
}
"""The least population of each type of settlement, and its strength, which is the damage that it can take."""


def settlement_type(population: int) -> str:
    """Return the largest type of settlement that a population reaches, or else the smallest type."""
    for name, (least_population, _) in reversed(SETTLEMENTS.items()):
        if population >= least_population:
            return name
    return "Hamlet"


def strength_of(population: int) -> int:
    """Return a settlement's strength: the square of the cube root of its population, to the nearest whole number."""
    # The float may be a little out, so start below it, and test `strength + 1/2` against the root in integers.
    strength = max(0, int(population ** (2 / 3)) - 2)
    while (2 * strength + 1) ** 3 <= 8 * population**2:
        strength += 1
    return strength


def hardening(armour: int, rows: tuple[int, ...]) -> int:
    """Return a base's level of hardening: its full rows of armour, each as long as the first of its structure."""
    return armour // rows[0] if rows and rows[0] else 0


def nuclear_multiplier(air: int, hardened: int, options: frozenset[str]) -> int:
    """Return what a nuclear strike's damage is multiplied by, at some levels of atmosphere and of hardening."""
    multiplier = list(ATMOSPHERES.values())[air]
    if "hardening-subtracts" in options:
        return max(1, multiplier - 10 * hardened)
    divisor: int = 10 ** min(hardened, 3)
    return max(1, multiplier // divisor)


def air_name(air: int) -> str:
    """Return a level of atmosphere in words, such as `very thin air`."""
    return f"{list(ATMOSPHERES)[air].replace('-', ' ')} air" if air else "no air"
