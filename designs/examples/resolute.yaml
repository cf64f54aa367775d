# yaml-language-server: $schema=../../schemas/design.schema.json
class: Resolute
name: RNS Steadfast
faction: Free Worlds
mass: 80
hull: 30%
armour: 6
thrust: 4
systems:
  - 2x firecon
  - 3x pds
  - damage-shield-4
  - void-shield-3
  - beam-3 FP F FS
  - beam-2 AP FP F
  - beam-2 F FS AS
  - 2x beam-1
