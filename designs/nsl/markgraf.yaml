# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Markgraf
type: Heavy Cruiser
faction: Neu Swabian League
credit: Ground Zero Games
mass: 82
hull: 25
armour: 10
thrust: 4
systems:
  - 2x firecon
  - 3x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - 2x beam-3 FP F FS
stated: {npv: 271}
