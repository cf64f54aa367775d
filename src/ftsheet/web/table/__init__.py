"""The routes of the table page: fire, raids and the other procedures, the dice tray, and the game that is open."""
