"""The tables for bases and settlements, after Samuel Penn."""

ATMOSPHERES = {"none": 1, "very-thin": 10, "thin": 30, "standard": 100, "dense": 200, "very-dense": 300}
"""By level, from 0, each with what it multiplies a nuclear strike by."""
SETTLEMENTS = {
    "Hamlet": (100, 20),
    "Village": (1_000, 100),
    "Small Town": (10_000, 400),
    "Large Town": (100_000, 2_000),
    "City": (1_000_000, 10_000),
    "Large City": (10_000_000, 40_000),
}
"""Population and strength."""


def settlement_type(population: int) -> str:
    return next((name for name, (least, _) in reversed(SETTLEMENTS.items()) if population >= least), "Hamlet")


def strength_of(population: int) -> int:
    """The square of the cube root, to the nearest. A float only finds where to look; integers decide."""
    near = int(population ** (2 / 3))
    return next(n for n in range(max(0, near - 2), near + 3) if (2 * n + 1) ** 3 > 8 * population**2)


def hardening(armour: int, rows: tuple[int, ...]) -> int:
    """Only full rows of armour count, each as long as the longest row of structure."""
    return armour // rows[0] if rows and rows[0] else 0


def nuclear_multiplier(air: int, hardened: int, options: frozenset[str]) -> int:
    usual = list(ATMOSPHERES.values())[air]
    return max(1, usual - 10 * hardened if "hardening-subtracts" in options else usual // 10 ** min(hardened, 3))


def air_name(air: int) -> str:
    return f"{list(ATMOSPHERES)[air].replace('-', ' ')} air" if air else "no air"
