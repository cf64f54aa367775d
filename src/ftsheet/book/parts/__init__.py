"""The parts of a book, a file to each. `assembly.py` lists them in order."""
