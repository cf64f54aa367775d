"""One attack as it is played out: its shots, its target, and the dice rolled for it."""
