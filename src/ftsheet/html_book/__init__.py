"""A book as one web page that needs no server: the PDF's content as text that reflows, with sheets to tap."""
