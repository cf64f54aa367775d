# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Yu'Kas
type: Superdreadnought
faction: Kra'Vak
credit: Ground Zero Games
mass: 220
hull: 72
thrust: 3A
systems:
  - 5x firecon
  - 13x scattergun
  - 5x k-gun-1
  - 4x k-gun-6 F
  - fighter-bay
craft:
  - {fighters: kravak}
stated: {npv: 883}
