"""A hardpoint ship in a battle: how its state is stored, and how it is described."""
