# yaml-language-server: $schema=../../schemas/design.schema.json
class: Albatross
type: Battledreadnought
faction: Tidewater League
silhouette: ring
description: |
  The largest thing that the League has ever built on purpose. Her keel is the spine of the ore carrier *Patient
  Margin*, and her two great harpoons were made to tow comets.

  At Slack Water, *Harbour Dues* held the mouth of the channel alone for fifty minutes, and came home with two rows
  of her hull gone and a Combine cruiser still on the line. The cruiser is now a school.

  It is held to be very bad luck to shoot at an Albatross. The League does what it can to make this true.

  **In battle:**

  - Advance at the pace of the cruisers, with a Turnstone close astern.
  - Trade beam fire on the way in. The shield favours a long exchange.
  - Turn *toward* the enemy's flagship, and keep turning toward it.
include: [rules.yaml]
mass: 160
hull: 48
armour: 8
thrust: 4
systems:
  - 3x firecon
  - 4x pds
  - damage-shield-3
  - 2x harpoon-3 FP F FS
  - beam-3 AP FP F
  - beam-3 F FS AS
  - 3x beam-2 all
  - 2x beam-1
