# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Tibet
type: Light Cruiser
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 48
hull: 14
armour: 3
thrust: 4
systems:
  - 2x firecon
  - screen-1
  - 2x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 all
  - beam-2 F FS AS
stated: {npv: 162}
