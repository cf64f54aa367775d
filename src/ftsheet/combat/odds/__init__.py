"""The exact odds of a volley, and the shortcuts that keep them quick."""
