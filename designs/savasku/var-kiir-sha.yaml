# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Var'Kiir'Sha
type: Cruiser
faction: Sa'Vasku
credit: Ground Zero Games
mass: 64
hull: 18
armour: 4
thrust: node
systems:
  - 2x cortex
  - power-16
  - 3x spicule
  - stinger AP FP F
  - stinger FP F FS
  - stinger F FS AS
  - pod-launcher F
stated: {npv: 208}
