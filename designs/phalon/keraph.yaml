# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Keraph
type: Battlecruiser
faction: Phalon
credit: Ground Zero Games
mass: 104
hull: 20
armour: [8, 4]
thrust: 4
systems:
  - 3x firecon
  - vapour-shroud
  - adfc
  - pulser F
  - pulser AP FP F
  - 2x pulser all
  - pulser F FS AS
  - plasma-bolt-3 FP F FS
stated: {npv: 398}
