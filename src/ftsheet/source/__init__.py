"""Reads a file as data that remembers where each value was written, and validates it against a schema."""
