# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Saath
type: Battledreadnought
faction: Phalon
credit: Ground Zero Games
mass: 170
hull: 30
armour: [9, 5, 4]
thrust: 4
systems:
  - 3x firecon
  - vapour-shroud
  - pulser AP FP F
  - 2x pulser FP F FS
  - pulser F FS AS
  - 3x pulser all
  - plasma-bolt-2 FP F FS
  - plasma-bolt-5 FP F FS
stated: {npv: 658}
