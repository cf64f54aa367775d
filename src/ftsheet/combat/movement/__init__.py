"""Written orders, cinematic and vector movement, and the geometry of range and arc."""
