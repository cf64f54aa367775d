"""A battle that is kept in a file."""
