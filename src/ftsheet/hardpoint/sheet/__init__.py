"""The sheet of a ship of the hardpoint rules."""
