# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Phuun
type: Frigate
faction: Phalon
credit: Ground Zero Games
mass: 24
hull: 3
armour: 2
thrust: 6
systems:
  - firecon
  - vapour-shroud
  - pulser FP F FS
  - plasma-bolt-1 FP F FS
stated: {npv: 89}
