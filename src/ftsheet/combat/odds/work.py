"""A limit on the work of finding exact odds. It counts steps and not time, so an answer is the same on any machine."""

MOST_WORK = 10_000_000
"""About three seconds' worth. One step is one term of a sum of chances."""
LANDING_WORK = 20
"""The steps that landing one hit counts as."""
PLAIN_WORK = 8
"""The steps that following one outcome without a shortcut counts as."""
SINGLE_HIT_WORK = 12
"""The steps that reading one die from one state counts as, in the shortcut for single hits."""


class TooMuchWork(Exception):
    """The exact odds would take too long."""
