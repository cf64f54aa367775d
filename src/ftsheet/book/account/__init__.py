"""The printed account of a battle."""
