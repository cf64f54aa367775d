# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Tsaara
type: Light Cruiser
faction: Phalon
credit: Ground Zero Games
mass: 58
hull: 10
armour: [3, 2]
thrust: 4
systems:
  - 2x firecon
  - vapour-shroud
  - pulser F
  - 2x pulser all
  - plasma-bolt-2 FP F FS
stated: {npv: 225}
