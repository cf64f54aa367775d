# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Tyaph
type: Frigate
faction: Phalon
credit: Ground Zero Games
mass: 21
hull: 3
armour: 2
thrust: 6
systems:
  - firecon
  - vapour-shroud
  - pulser F
  - pulser all
stated: {npv: 84}
