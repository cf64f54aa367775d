"""Mass, points and legality."""
