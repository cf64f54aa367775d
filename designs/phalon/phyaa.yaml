# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Phyaa
type: Recon Scout
faction: Phalon
credit: Ground Zero Games
mass: 10
hull: 1
armour: 1
thrust: 6
systems:
  - firecon
  - vapour-shroud
  - pulser F
stated: {npv: 39}
