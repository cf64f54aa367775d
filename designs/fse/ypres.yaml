# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Ypres
type: Battlecruiser
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 96
hull: 29
thrust: 6
systems:
  - 2x firecon
  - screen-1
  - 3x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 all
  - beam-2 F FS AS
  - sml FP F FS
  - magazine-6
stated: {npv: 318}
