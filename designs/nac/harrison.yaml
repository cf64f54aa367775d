# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Harrison
type: Scoutship
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 6
hull: 2
thrust: 4
systems:
  - firecon
  - beam-1
stated: {npv: 21}
