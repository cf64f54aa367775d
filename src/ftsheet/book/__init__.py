"""Putting sheets on paper: print options, one ship's files, and whole books. Lengths are in millimetres."""
