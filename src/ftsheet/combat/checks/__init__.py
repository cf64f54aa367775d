"""Threshold checks, damage control and regeneration."""
