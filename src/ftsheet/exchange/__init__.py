"""Designs to and from other programs' formats. Each format has a folder; the modules here serve them all."""
