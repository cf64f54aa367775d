"""What a shield tells a battle to mark after an attack, and to clear at the end of a turn."""

from typing import NamedTuple


class Recovery(NamedTuple):
    """Some marks that may be cleared at the end of a turn."""

    name: str
    marks: int
    cleared: tuple[int, ...]
    """How many are cleared, by the face of a die; or just one number, if no die is rolled."""
    dies_on: int = 0
    """A face on which they are lost for good."""
    unit: int = 0
    """The place in `Shield.units` of the generator that rolls."""

    @property
    def is_rolled(self) -> bool:
        """Whether a die decides it."""
        return len(self.cleared) > 1


class ShieldChanges(NamedTuple):
    """What an attack on a shield puts on its ship's sheet. Generators are given by their place in `Shield.units`."""

    marks: tuple[int, ...] = ()
    """The points of each generator that are now marked, earlier ones included."""
    lost: tuple[int, ...] = ()
    """The generators that are knocked out."""
    checking: tuple[int, ...] = ()
    """The generators that must now roll a check."""
    points_check: bool = False
    """Whether each point that the attack used must roll a check too."""
    reflected: int = 0
    """The damage that goes back to the firer."""
    groups_struck: int = 0
    """How many groups of fighters have lost each fighter that did damage."""
