"""Checks a hardpoint design against its hardpoints, slots and power, and sums it up."""
