# yaml-language-server: $schema=../../schemas/design.schema.json
class: Thistle
faction: Free Worlds
description: >-
  An escort that hugs the flagship. Its Ranged Damage Shield burns fighters and missiles out of the sky.
mass: 60
hull: 16
armour: 6
thrust: 4
systems:
  - firecon
  - adfc
  - 3x pds
  - ranged-damage-shield-5
  - beam-2 all
  - 2x beam-1
