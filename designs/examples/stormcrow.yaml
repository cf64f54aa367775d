# yaml-language-server: $schema=../../schemas/design.schema.json
class: Stormcrow
faction: Free Worlds
description: A light cruiser built under the example club's rules.
include: [club.yaml]
mass: 50
hull: 14
thrust: 4
systems:
  - 2x firecon
  - flag-bridge
  - 2x pds
  - ion-cannon-2 FP F FS
  - ion-cannon-1 FP
  - ion-cannon-1 FS
  - needle-beam F
