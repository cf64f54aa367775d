"""What goes inside other systems: craft in bays, missiles in magazines, and weapons in turrets."""
