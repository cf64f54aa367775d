# yaml-language-server: $schema=../../schemas/design.schema.json
class: Pelican
type: Light Carrier
faction: Tidewater League
silhouette: ring
description: |
  Once a lifeboat tender, and still listed as one in the League's accounts. A Pelican carries four flights where she
  used to carry four hundred survivors, and her pilots keep the old service's rule: *you have to go out*.

  Her usual air group is:

  | Flights | Type | Duty |
  |--:|---|---|
  | 2 | Standard | Whatever is needed |
  | 1 | Interceptor | Guarding the Pelican |
  | 1 | Attack | Following the harpoons in |

  After every action she opens her bays to the boats of both sides. It has twice cost the League a pursuit, and the
  Moot has twice voted its thanks.

  **In battle:** launch early, and keep the battle line between her and trouble.
mass: 130
hull: 35
armour: 4
thrust: 4
systems:
  - 2x firecon
  - 4x pds
  - damage-shield-2
  - 4x fighter-bay
  - beam-2 all
  - 2x beam-1
craft:
  - {fighters: standard, count: 2}
  - {fighters: interceptor, count: 1}
  - {fighters: attack, count: 1}
