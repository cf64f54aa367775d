# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Inflexible
type: Light Fleet Carrier
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 140
hull: 28
armour: 9
thrust: 4
systems:
  - 2x firecon
  - screen-2
  - 4x pds
  - 2x beam-1
  - beam-2 all
  - 4x fighter-bay
craft:
  - {fighters: standard, count: 4}
stated: {npv: 483}
