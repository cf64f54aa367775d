# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Taanis
type: Light Carrier
faction: Phalon
credit: Ground Zero Games
mass: 170
hull: 30
armour: [8, 4, 4]
thrust: 4
systems:
  - 2x firecon
  - vapour-shroud
  - 2x pulser AP FP F
  - 2x pulser F FS AS
  - pulser all
  - plasma-bolt-2 FP F FS
  - 4x fighter-bay
craft:
  - {fighters: standard, count: 4}
stated: {npv: 641}
