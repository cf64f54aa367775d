"""The panels that sheets are made of, each a function from a pen, a ship and a width to a list of blocks."""
