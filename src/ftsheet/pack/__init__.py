"""Everything that a game needs in print: a hand-out for each player, the GM's pages, and the table's parts."""
