"""Everything that a player can ask or do at the table, each declared once for the command line, the page and Python."""
