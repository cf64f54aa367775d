# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Shyy'Tha'Var
type: Battlecruiser
faction: Sa'Vasku
credit: Ground Zero Games
mass: 100
hull: 25
armour: 8
thrust: node
systems:
  - 3x cortex
  - screen-node
  - power-24
  - 3x spicule
  - stinger AP FP F
  - stinger FP F FS
  - stinger F FS AS
  - 2x pod-launcher F
stated: {npv: 326}
