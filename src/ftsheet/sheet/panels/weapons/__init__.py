"""The weapons panel: magazines, turrets, and all other weapons placed by the direction that they fire in."""
