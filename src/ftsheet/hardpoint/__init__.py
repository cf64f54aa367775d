"""The hardpoint rules, a different game: its ships, their checks and its procedures."""
