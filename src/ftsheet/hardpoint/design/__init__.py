"""A hardpoint ship as its file describes it, and the tables of weapons and equipment."""
