# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Stroschen
type: Corvette
faction: Neu Swabian League
credit: Ground Zero Games
mass: 14
hull: 4
armour: 2
thrust: 4
systems:
  - firecon
  - pds
  - beam-2 FP F FS
stated: {npv: 47}
