# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Ark Royal
type: Fleet Supercarrier
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 200
hull: 40
armour: 12
thrust: 4
systems:
  - 2x firecon
  - screen-2
  - 4x pds
  - 2x beam-1
  - 2x beam-2 all
  - 6x fighter-bay
craft:
  - {fighters: standard, count: 6}
stated: {npv: 690}
