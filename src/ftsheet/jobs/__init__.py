"""Whole jobs, from what a user names to files on disk. The commands and the Python API are adapters over these."""
