"""Recording what the rules in `combat/` have worked out on the ships of a battle."""
