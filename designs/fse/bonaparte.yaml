# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Bonaparte
type: Battledreadnought
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 160
hull: 48
thrust: 6
systems:
  - 3x firecon
  - screen-1
  - 4x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 all
  - beam-2 F FS AS
  - beam-3 F
  - sml FP F FS
  - magazine-8
  - fighter-bay
craft:
  - {fighters: standard}
stated: {npv: 531}
