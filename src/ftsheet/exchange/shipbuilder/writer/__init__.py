"""Turns a design into the Ship Builder's ship object."""
