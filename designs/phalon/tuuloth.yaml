# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Tuuloth
type: Heavy Cruiser
faction: Phalon
credit: Ground Zero Games
mass: 80
hull: 16
armour: [6, 3]
thrust: 4
systems:
  - 2x firecon
  - vapour-shroud
  - pulser AP FP F
  - pulser all
  - pulser F FS AS
  - plasma-bolt-3 FP F FS
stated: {npv: 299}
