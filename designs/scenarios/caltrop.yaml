# yaml-language-server: $schema=../../schemas/design.schema.json
class: Caltrop
type: Minelayer
faction: New Anglian Confederation
description: A rearguard ship, which sows mines behind a convoy and sends missiles back at whoever follows.
mass: 40
hull: 12
thrust: 4
systems:
  - firecon
  - 2x pds
  - beam-1
  - minelayer-6
  - 2x mt-missile
