# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Furious
type: Escort Cruiser
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 64
hull: 19
armour: 3
thrust: 4
systems:
  - 2x firecon
  - screen-1
  - 3x pds
  - adfc
  - beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - beam-3 F
  - pulse-torpedo F
stated: {npv: 219}
