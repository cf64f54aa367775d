# yaml-language-server: $schema=../../schemas/design.schema.json
class: Narwhal
type: Battleship
faction: Meridian Compact
description: A spinal beam with a ship built round it, behind a Damage Shield and a Void Shield.
rules: continuum
mass: 130
hull: {boxes: 35, rows: 5}
armour: 8
thrust: 4
systems:
  - 2x firecon advanced
  - damage-shield-4
  - void-shield-3
  - 2x pds
  - ads all
  - spinal-beam medium
  - plasma-cannon-2 AP FP F
  - plasma-cannon-2 F FS AS
  - 2x beam-2 AP FP
  - 2x beam-2 FS AS
