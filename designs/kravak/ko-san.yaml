# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Ko'San
type: Heavy Carrier
faction: Kra'Vak
credit: Ground Zero Games
mass: 240
hull: 72
thrust: 4A
systems:
  - 3x firecon
  - 11x scattergun
  - 4x k-gun-1
  - 4x k-gun-3 F
  - 6x fighter-bay
craft:
  - {fighters: kravak, count: 6}
stated: {npv: 917}
