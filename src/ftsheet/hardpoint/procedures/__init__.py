"""The procedures of the hardpoint rules, a different game."""
