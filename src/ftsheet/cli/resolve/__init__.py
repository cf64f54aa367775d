"""`ftsheet resolve`: one file for each family of procedures, and the text that they share."""
