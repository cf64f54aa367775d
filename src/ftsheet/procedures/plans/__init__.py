"""Plans that several procedures share: a meteor swarm and a broadside, for one, are both fire at a ship."""
