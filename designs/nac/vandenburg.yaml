# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Vandenburg
type: Heavy Cruiser
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 80
hull: 24
armour: 5
thrust: 6
systems:
  - 2x firecon
  - screen-1
  - 2x pds
  - beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - beam-3 FP F FS
stated: {npv: 261}
