# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Beijing/B
type: Escort Cruiser
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 60
hull: 18
armour: 5
thrust: 4
systems:
  - 2x firecon
  - screen-1
  - 2x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - beam-3 FP F FS
stated: {npv: 201}
