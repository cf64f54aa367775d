"""What one weapon does: its dice, its arcs, and its use as point defence."""
