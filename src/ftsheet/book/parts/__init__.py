"""The parts of a book, a file to each. `book/part_order.py` lists them in order."""
