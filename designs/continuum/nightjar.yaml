# yaml-language-server: $schema=../../schemas/design.schema.json
class: Nightjar
type: Raider
faction: Meridian Compact
description: Crosses the table under its cloak, then boards whatever its torpedoes have slowed.
rules: continuum
mass: 50
hull: 13
armour: 3
thrust: 4A
systems:
  - firecon advanced
  - cloak-device
  - 2x marines
  - 2x pds
  - pulse-torpedo FP F FS short
  - 2x phaser-1 all
  - transporter-2 FP F FS
  - boarding-torpedo FP F FS
  - boarding-magazine-4
