# yaml-language-server: $schema=../../schemas/design.schema.json
class: Rookery
type: Fleet Carrier
faction: Meridian Compact
description: Carries three wings and a gunboat squadron, and relies on its escorts for the rest.
rules: continuum
mass: 150
hull: 36
armour: 6
thrust: 3
systems:
  - firecon
  - adfc
  - screen-1 advanced
  - 4x pds
  - 2x grapeshot
  - 2x launch-tube catapult
  - 2x fighter-bay
  - fighter-rack
  - gunboat-rack
  - 2x particle-array all
craft:
  - {fighters: [fast, interceptor]}
  - {fighters: torpedo}
  - {fighters: [robot, light]}
  - gunboats beam=2 k_gun=2 missile=2 heavy
