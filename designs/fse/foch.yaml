# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Foch
type: Superdreadnought
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 250
hull: 75
thrust: 4
systems:
  - 5x firecon
  - screen-1
  - 6x pds
  - beam-2 AP FP F
  - 2x beam-2 all
  - beam-2 F FS AS
  - 2x beam-3 FP F FS
  - sml AP FP F
  - sml FP F FS
  - sml F FS AS
  - magazine-18
  - 3x fighter-bay
craft:
  - {fighters: standard, count: 3}
stated: {npv: 855}
