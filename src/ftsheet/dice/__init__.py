"""Rolled dice, entered dice and exact distributions."""
