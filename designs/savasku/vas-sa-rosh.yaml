# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Vas'Sa'Rosh
type: Superdreadnought
faction: Sa'Vasku
credit: Ground Zero Games
mass: 220
hull: 60
armour: 16
thrust: node
systems:
  - 4x cortex
  - 2x screen-node
  - power-40
  - 6x spicule
  - 2x stinger AP FP F
  - 2x stinger FP F FS
  - 2x stinger F FS AS
  - 2x stinger AS A AP
  - pod-launcher FP
  - pod-launcher F
  - pod-launcher FS
  - womb
stated: {npv: 724}
