# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Fo'Vur'Ath
type: Heavy Destroyer
faction: Sa'Vasku
credit: Ground Zero Games
mass: 40
hull: 12
armour: 2
thrust: node
systems:
  - cortex
  - power-9
  - spicule
  - stinger AP FP F
  - stinger F FS AS
  - pod-launcher F
stated: {npv: 130}
