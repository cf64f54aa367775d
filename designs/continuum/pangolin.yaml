# yaml-language-server: $schema=../../schemas/design.schema.json
class: Pangolin
type: Heavy Cruiser
faction: Meridian Compact
description: Two turrets on a hull whose outer armour grows back.
rules: continuum
mass: 90
hull: {boxes: 21, rows: 3}
armour: [6, 2]
thrust: 4
systems:
  - regenerative-armour-4 layer=2
  - 2x firecon
  - screen-1
  - damage-control
  - 4x pds
  - turret AP FP F FS AS
  - 2x beam-3 F turret=1
  - turret all
  - 2x gatling F turret=2
  - graser-1 AP FP F
  - graser-1 F FS AS
