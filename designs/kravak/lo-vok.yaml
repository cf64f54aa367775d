# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Lo'Vok
type: Battledreadnought
faction: Kra'Vak
credit: Ground Zero Games
mass: 160
hull: 54
thrust: 4A
systems:
  - 4x firecon
  - 7x scattergun
  - 3x k-gun-1
  - 2x k-gun-3 F
  - 2x k-gun-5 F
  - fighter-bay
craft:
  - {fighters: kravak}
stated: {npv: 626}
