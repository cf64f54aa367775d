"""The catalogue: systems, formulas, arcs, the short form and options."""
