"""Shapes and measured text in millimetres, icons, and the SVG, PDF and PNG writers."""
