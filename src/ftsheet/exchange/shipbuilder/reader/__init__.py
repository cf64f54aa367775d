"""Turns the Ship Builder's ships and fleets into the data that a YAML design would give."""
