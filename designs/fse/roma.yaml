# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Roma
type: Battleship
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 110
hull: 33
thrust: 4
systems:
  - 3x firecon
  - screen-1
  - 4x pds
  - 2x beam-1
  - 2x beam-2 AP FP F
  - beam-2 all
  - 2x beam-2 F FS AS
  - sml AP FP F
  - sml F FS AS
  - magazine-12
stated: {npv: 377}
