# yaml-language-server: $schema=../../schemas/design.schema.json
class: Pearl
faction: Free Worlds
description: >-
  A courier that coasts through a blockade inside a Globular Shield, and fights only when it must.
mass: 50
hull: 12
armour: 5
thrust: 4
systems:
  - firecon
  - pds
  - globular-shield-4
  - beam-2 FP F FS
  - 2x submunition F
