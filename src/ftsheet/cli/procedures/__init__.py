"""`ftsheet resolve` and `ftsheet game`: a command for each procedure in the registry, made from its declaration."""
