"""The command line. Each command has a file, and `main.py` lists them."""
