"""The procedures of the hardpoint rules, a different game.

You roll that game's own dice. Asked without a result, a procedure says which Trial is due and which dice apply.
Ask again with {successes}, and any {boons}, {banes} or {calamity}, and it does the bookkeeping.

Examples:
  ftsheet resolve hardpoint fire railgun --from hardpoint/kestrel --target hardpoint/bastion
  ftsheet resolve hardpoint intercept --target hardpoint/kestrel --missiles 4
  ftsheet resolve hardpoint repair engines --from hardpoint/kestrel --damaged engines=2
"""
