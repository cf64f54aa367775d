# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Fo'Sath'Aan
type: Frigate
faction: Sa'Vasku
credit: Ground Zero Games
mass: 24
hull: 8
armour: 2
thrust: node
systems:
  - cortex
  - power-6
  - spicule
  - stinger FP F FS
stated: {npv: 77}
