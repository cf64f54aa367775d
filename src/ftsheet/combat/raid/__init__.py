"""A raid: all the salvos, missiles, plasma bolts and fighter groups that attack one ship, and its defence."""
