# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Thy'Sa'Teth
type: Escort Carrier
faction: Sa'Vasku
credit: Ground Zero Games
mass: 94
hull: 36
armour: 6
thrust: node
systems:
  - 2x cortex
  - screen-node
  - power-16
  - 3x spicule
  - stinger FP F FS
  - 2x womb
stated: {npv: 302}
