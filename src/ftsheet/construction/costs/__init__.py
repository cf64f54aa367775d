"""The mass and points of one system, and of a whole design."""
