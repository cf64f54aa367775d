"""Work out fire and other rolls, as odds or with dice.

Every procedure gives exact odds, unless you add {roll} to have the dice rolled, or {dice} with those that you
rolled. `ftsheet resolve fire --help` lists the options for weapons and targets.

Examples:
  ftsheet resolve 2xB3 3xB2 --range 14 --screen 1
  ftsheet resolve 2xB3 --range 14 --dice 6,4,2,5,3
  ftsheet resolve --from nac/furious --arc FP --range 14 --target esu/tibet --roll
  ftsheet resolve threshold --target esu/tibet --row 2 --roll
"""
