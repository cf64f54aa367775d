"""Text to data that remembers its line, schema validation, and problems."""
