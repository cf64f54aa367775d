"""Designs and fleets, read from files."""
