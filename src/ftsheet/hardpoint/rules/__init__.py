"""The hardpoint rules of play. Each takes ships and their states and returns an `Outcome`, changing nothing."""
