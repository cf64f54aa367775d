# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Ptath
type: Battleship
faction: Phalon
credit: Ground Zero Games
mass: 132
hull: 24
armour: [8, 4, 4]
thrust: 4
systems:
  - 3x firecon
  - vapour-shroud
  - pulser AP FP F
  - 3x pulser FP F FS
  - pulser F FS AS
  - 2x pulser all
  - plasma-bolt-4 FP F FS
stated: {npv: 522}
