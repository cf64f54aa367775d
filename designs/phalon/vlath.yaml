# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Vlath
type: Battle Scout
faction: Phalon
credit: Ground Zero Games
mass: 12
hull: 2
armour: 1
thrust: 4
systems:
  - firecon
  - vapour-shroud
  - pulser all
stated: {npv: 51}
