# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Vas'Sa'Teth
type: Heavy Carrier
faction: Sa'Vasku
credit: Ground Zero Games
mass: 240
hull: 80
armour: 12
thrust: node
systems:
  - 3x cortex
  - 2x screen-node
  - power-44
  - 6x spicule
  - stinger AP FP F
  - stinger FP F FS
  - stinger F FS AS
  - stinger AS A AP
  - pod-launcher F
  - 4x womb
stated: {npv: 779}
