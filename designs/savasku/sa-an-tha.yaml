# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Sa'An'Tha
type: Scoutship
faction: Sa'Vasku
credit: Ground Zero Games
mass: 10
hull: 3
thrust: node
systems:
  - cortex
  - power-2
  - stinger FP F FS
stated: {npv: 34}
