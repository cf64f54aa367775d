# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Ann'Var'Teth
type: Battleship
faction: Sa'Vasku
credit: Ground Zero Games
mass: 120
hull: 30
armour: 9
thrust: node
systems:
  - 3x cortex
  - screen-node
  - power-30
  - 4x spicule
  - 2x stinger AP FP F
  - 2x stinger F FS AS
  - 2x pod-launcher F
stated: {npv: 390}
