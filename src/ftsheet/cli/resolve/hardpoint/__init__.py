"""`ftsheet resolve hardpoint`: the procedures of the hardpoint rules."""
