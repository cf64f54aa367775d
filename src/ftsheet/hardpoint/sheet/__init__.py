"""The sheet of a hardpoint ship, with its legend and quick reference."""
