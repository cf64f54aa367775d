# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Lenov
type: Scoutship
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 6
hull: 1
thrust: 8
systems:
  - firecon
  - beam-1
stated: {npv: 21}
