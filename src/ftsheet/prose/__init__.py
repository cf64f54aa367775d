"""Authors' text: Markdown read into typed values, and those values typeset as drawing blocks."""
