# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Huulth
type: Medium Cruiser
faction: Phalon
credit: Ground Zero Games
mass: 70
hull: 12
armour: [4, 3]
thrust: 4
systems:
  - 2x firecon
  - vapour-shroud
  - pulser AP FP F
  - 2x pulser all
  - pulser F FS AS
  - plasma-bolt-2 FP F FS
stated: {npv: 276}
