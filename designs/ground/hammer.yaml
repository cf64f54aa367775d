# yaml-language-server: $schema=../../schemas/design.schema.json
class: Hammer
type: Bombardment Ship
faction: Free Worlds
description: Ortillery for bases, and two heavy missiles that no treaty allows.
mass: 60
hull: 18
armour: 4
thrust: 2
systems:
  - 2x firecon
  - 3x pds
  - screen-1
  - 2x beam-1
  - 4x ortillery
  - 2x mt-missile
