"""`ftsheet game`."""
