"""One file for each shield. A catalogue entry's `shield` key names the file, whose `SHIELD` is the shield's class.

`base.py` has the interface; `choice.py`, `tracks.py` and `weapon_effects.py` have what several shields share.
"""
