# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Fo'Kiir'Tha
type: Corvette
faction: Sa'Vasku
credit: Ground Zero Games
mass: 18
hull: 5
armour: 1
thrust: node
systems:
  - cortex
  - power-4
  - spicule
  - stinger FP F FS
stated: {npv: 59}
