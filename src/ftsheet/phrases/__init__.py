"""Dice, odds and results in a player's words, for the terminal and the table page alike."""
