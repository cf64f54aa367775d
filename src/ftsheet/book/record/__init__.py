"""The record layout: a whole page for one ship, with its diagram and all that its player looks up in a turn."""
