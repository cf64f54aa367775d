"""Designs as the rows of a spreadsheet, whose columns are a design's keys."""
