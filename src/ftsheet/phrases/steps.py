"""A step of a battle's log."""

from ftsheet.battle.steps import Step
from ftsheet.messages.text import bold, dim


def step_lines(step: Step) -> list[str]:
    """Its number and title, its dice, and what it changed."""
    title = dim(f"Step {step.number}:") + " " + bold(step.title)
    return [title, *("  " + dim(dice) for dice in step.dice), *(f"  {line}" for line in step.lines)]
