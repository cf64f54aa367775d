"""Whole battles that the computer plays by the rules in `combat/` and `battle/`, and the figures that they give."""
