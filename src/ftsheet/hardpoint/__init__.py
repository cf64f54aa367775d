"""The hardpoint rules: a second game, which plugs in as a kind of design. Nothing outside this package imports it.

Players roll that game's dice themselves. A roll is a Trial; Bane dice make it harder and Boon dice easier. Its result
is a number of Successes, Boons and Banes, and perhaps a Calamity. The GM (game master) rules on what is left open.

`hooks/` and `procedures/` are the ways in. The procedures share `plans/` and `requests/`. Beneath them are `sheet/`,
`construction/`, `record/`, `rules/` and `design/`.
"""
