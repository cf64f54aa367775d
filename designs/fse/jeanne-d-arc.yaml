# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Jeanne D'Arc
type: Fleet Carrier
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 280
hull: 84
thrust: 4
systems:
  - 3x firecon
  - screen-1
  - 6x pds
  - beam-2 all
  - beam-2 FP F FS
  - 2x beam-3 FP F FS
  - sml FP F FS
  - magazine-6
  - 7x fighter-bay
craft:
  - {fighters: standard, count: 7}
stated: {npv: 955}
