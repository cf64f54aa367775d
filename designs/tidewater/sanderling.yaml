# yaml-language-server: $schema=../../schemas/design.schema.json
class: Sanderling
type: Scout
faction: Tidewater League
silhouette: ring
description: |
  The pilot cutter, unchanged in sixty years but for the gun. A Sanderling runs ahead of the fleet to sound the
  Shoals, and runs back faster. Her crew of nine draw double pay, and are expected to spend it promptly.

  **In battle:** stay wide, and finish what others have crippled.
mass: 12
hull: 3
thrust: 8
systems:
  - firecon
  - beam-1
  - submunition F
