"""A picture for every ship: the user's own file, or a silhouette that is drawn from the design."""
