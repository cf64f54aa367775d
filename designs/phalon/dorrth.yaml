# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Dorrth
type: Corvette
faction: Phalon
credit: Ground Zero Games
mass: 16
hull: 2
armour: 2
thrust: 6
systems:
  - firecon
  - vapour-shroud
  - pulser FP F FS
stated: {npv: 60}
