# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Ko'Vol
type: Battleship
faction: Kra'Vak
credit: Ground Zero Games
mass: 121
hull: 48
thrust: 4A
systems:
  - 3x firecon
  - 6x scattergun
  - 3x k-gun-1
  - 2x k-gun-5 F
stated: {npv: 467}
