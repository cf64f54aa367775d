"""What ftsheet has to say, as values: problems, reasons and stressed text. Each adapter words and styles them."""
