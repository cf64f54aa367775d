# yaml-language-server: $schema=../../schemas/design.schema.json
class: Heron
type: Battlecruiser
faction: Tidewater League
silhouette: ring
description: |
  A Heron stands very still, a long way off, until something moves. She was the League's answer to the Combine's
  siege monitors, and is the only class whose captains are chosen for patience.

  The yard offered armour or a third heavy battery. The Moot, which had by then seen the bill for the
  Oystercatchers, asked which was cheaper.

  **In battle:** open fire at 36 mu, and let nothing come nearer than 24 without paying for it.
include: [rules.yaml]
mass: 110
hull: 32
thrust: 4
systems:
  - 3x firecon
  - 4x pds
  - 2x damage-shield-2
  - beam-3 AP FP F
  - beam-3 FP F FS
  - beam-3 F FS AS
  - 2x beam-2 all
  - harpoon-1 FP F FS
  - 2x beam-1
