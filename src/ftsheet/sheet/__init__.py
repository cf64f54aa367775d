"""The layout of a ship's sheet: the diagram on which a player crosses off damage. Lengths are in millimetres."""
