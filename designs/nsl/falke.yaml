# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Falke
type: Scoutship
faction: Neu Swabian League
credit: Ground Zero Games
mass: 8
hull: 2
armour: 1
thrust: 6
systems:
  - firecon
  - beam-1
stated: {npv: 27}
