"""The styles of silhouettes, a file each. Each has a `draw` that adds a whole ship to a sketch."""
