"""One ship of a battle: its boxes, what is marked and noted about it, and what it can still do."""
