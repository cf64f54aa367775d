# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Bologna
type: Light Carrier
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 170
hull: 51
thrust: 4
systems:
  - 2x firecon
  - screen-1
  - 4x pds
  - 2x beam-1
  - 2x beam-2 all
  - sml FP F FS
  - magazine-6
  - 4x fighter-bay
craft:
  - {fighters: standard, count: 4}
stated: {npv: 580}
