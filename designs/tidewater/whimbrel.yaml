# yaml-language-server: $schema=../../schemas/design.schema.json
class: Whimbrel
type: Destroyer
faction: Tidewater League
silhouette: ring
description: |
  The first League ship to be drawn as a warship, by people who had only ever drawn tugs. It shows: she is mostly
  engine and winch. Whimbrels hunt in pairs, so that whichever way the quarry turns, one has a line on her.

  **In battle:** the harpoon is at its best inside 6 mu. Arrive there all at once.
include: [rules.yaml]
mass: 36
hull: 10
thrust: 6
systems:
  - firecon
  - pds
  - shield-projector
  - harpoon-2 F
  - beam-2 FP F FS
  - beam-1
