"""Fire at small craft, gunboats and fighters."""
