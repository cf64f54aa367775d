"""The catalogue of systems and optional rules, its formulas, and reading a system as a player types it."""
