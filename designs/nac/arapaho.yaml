# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Arapaho
type: Corvette
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 12
hull: 2
armour: 1
thrust: 6
systems:
  - firecon
  - pds
  - 2x beam-1
stated: {npv: 41}
