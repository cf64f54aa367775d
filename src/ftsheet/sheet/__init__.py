"""The layout of a ship's sheet: one file a panel."""
