# yaml-language-server: $schema=../../schemas/design.schema.json
class: Turnstone
type: Frigate
faction: Tidewater League
silhouette: ring
description: |
  Built to look under things. Turnstones search wrecks, board smugglers and walk convoys through the ice, and there
  has never been a year in which the League had enough of them.

  **In battle:** keep within 6 mu of a larger ship, and shoot down whatever is thrown at her.
mass: 26
hull: 7
thrust: 6
systems:
  - firecon
  - adfc
  - 2x pds
  - 2x beam-1
  - shield-projector
