# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Dinth
type: Heavy Destroyer
faction: Phalon
credit: Ground Zero Games
mass: 41
hull: 7
armour: 4
thrust: 6
systems:
  - firecon
  - vapour-shroud
  - pulser F
  - pulser all
  - plasma-bolt-1 FP F FS
stated: {npv: 150}
