"""The routes of the designer. A draft is the text of a file that is being edited, which the page sends each time."""
