"""A battle in memory: the state of each ship, the turn, and the steps so far. Nothing here opens a file."""
