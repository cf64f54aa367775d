# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Var'Arr'Sha
type: Light Cruiser
faction: Sa'Vasku
credit: Ground Zero Games
mass: 52
hull: 16
armour: 3
thrust: node
systems:
  - 2x cortex
  - power-12
  - 2x spicule
  - stinger AP FP F
  - stinger F FS AS
  - pod-launcher F
stated: {npv: 169}
