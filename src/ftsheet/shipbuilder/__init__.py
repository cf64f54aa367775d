"""The Full Thrust Ship Builder's files, read into the data that a YAML design would give."""
