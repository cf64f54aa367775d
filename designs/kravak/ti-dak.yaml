# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Ti'Dak
type: Battlecruiser
faction: Kra'Vak
credit: Ground Zero Games
mass: 100
hull: 36
thrust: 4A
systems:
  - 3x firecon
  - 5x scattergun
  - 2x k-gun-1
  - 2x k-gun-5 F
stated: {npv: 393}
