# yaml-language-server: $schema=../../schemas/design.schema.json
class: Stiletto
type: Stealth Frigate
faction: Meridian Compact
description: Closes unseen, looses its missiles and leaves. It cannot stand a second hit.
rules: continuum
mass: 30
hull: 8
thrust: 6
systems:
  - stealth-hull-2
  - firecon
  - ecm
  - pds
  - needle-beam-1 FP F FS
  - 2x heavy-missile FP F FS
