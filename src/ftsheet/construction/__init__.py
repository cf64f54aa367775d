"""Costs a design and checks it against the rules for building ships.

A ship's systems must fit within its mass. Its price is given twice: as a nominal points value (NPV), and as a combat
points value (CPV), which charges more for size. `loader.Loader` reads designs, and `ship.build` costs one.
"""
