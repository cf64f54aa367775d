# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Sla'Tha'Rosh
type: Battledreadnought
faction: Sa'Vasku
credit: Ground Zero Games
mass: 160
hull: 40
armour: 12
thrust: node
systems:
  - 3x cortex
  - 2x screen-node
  - power-32
  - 4x spicule
  - 2x stinger AP FP F
  - stinger FP F FS
  - 2x stinger F FS AS
  - stinger AS A AP
  - 2x pod-launcher F
  - womb
stated: {npv: 527}
