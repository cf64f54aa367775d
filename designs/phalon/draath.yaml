# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Draath
type: Heavy Carrier
faction: Phalon
credit: Ground Zero Games
mass: 250
hull: 40
armour: [12, 8, 6, 4]
thrust: 2
systems:
  - 2x firecon
  - vapour-shroud
  - 2x pulser AP FP F
  - 2x pulser F FS AS
  - 4x pulser all
  - plasma-bolt-3 FP F FS
  - 8x fighter-bay
craft:
  - {fighters: standard, count: 8}
stated: {npv: 1002}
