"""The table page: a small server over the resolver, the game and the sheets. Every rule stays in Python."""
