"""What a book says, as plain data that is the same whatever it is written to."""
