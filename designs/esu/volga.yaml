# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Volga
type: Super Destroyer
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 34
hull: 10
armour: 2
thrust: 4
systems:
  - firecon
  - 2x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 all
  - beam-2 F FS AS
stated: {npv: 115}
