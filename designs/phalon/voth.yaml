# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Voth
type: Superdreadnought
faction: Phalon
credit: Ground Zero Games
mass: 250
hull: 42
armour: [16, 10, 8, 6]
thrust: 2
systems:
  - 5x firecon
  - vapour-shroud
  - 2x pulser AP FP F
  - 2x pulser F FS AS
  - 7x pulser all
  - plasma-bolt-3 AP FP F
  - plasma-bolt-3 F FS AS
  - plasma-bolt-6 FP F FS
stated: {npv: 1041}
