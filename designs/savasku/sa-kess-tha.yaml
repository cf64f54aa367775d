# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Sa'Kess'Tha
type: Scoutship
faction: Sa'Vasku
credit: Ground Zero Games
mass: 11
hull: 2
armour: 1
thrust: node
systems:
  - cortex
  - power-3
  - stinger FP F FS
stated: {npv: 37}
