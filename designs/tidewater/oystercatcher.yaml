# yaml-language-server: $schema=../../schemas/design.schema.json
class: Oystercatcher
type: Heavy Cruiser
faction: Tidewater League
silhouette: ring
description: |
  The ship that the League means when it says *a ship*. An Oystercatcher closes behind her Damage Shield, gets two
  lines into something with a thick shell, and opens it.

  Five were laid down in the second winter of the Toll War, in slips that had been built for ore barges. They are a
  little too wide for every dock in the League, and each carries the scrapes to prove it.

  **In battle:** choose the enemy with the best screens, since harpoons ignore them.
include: [rules.yaml]
mass: 84
hull: 27
armour: 4
thrust: 4
systems:
  - 2x firecon
  - 3x pds
  - damage-shield-2
  - 2x harpoon-2 FP F FS
  - 2x beam-2 all
  - 2x beam-1
