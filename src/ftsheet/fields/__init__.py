"""The fields of a request: each declared once, with its bounds and help, and checked by one validator."""
