"""What each layer of ftsheet asks of this game: one module for each layer. See `ftsheet.kinds`."""
