# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Victoria
type: Battleship
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 120
hull: 36
armour: 5
thrust: 4
systems:
  - 3x firecon
  - screen-1
  - 3x pds
  - 2x beam-1
  - beam-2 all
  - beam-3 AP FP F
  - beam-3 FP F FS
  - beam-3 F FS AS
  - 2x pulse-torpedo F
stated: {npv: 406}
