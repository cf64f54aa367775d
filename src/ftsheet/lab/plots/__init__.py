"""Pictures of the lab's results: charts of wins and of worth, and the map of one battle."""
