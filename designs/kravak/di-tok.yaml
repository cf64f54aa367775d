# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Di'Tok
type: Heavy Destroyer
faction: Kra'Vak
credit: Ground Zero Games
mass: 40
hull: 12
thrust: 6A
systems:
  - firecon
  - 3x scattergun
  - k-gun-1
  - 2x k-gun-2 F
stated: {npv: 159}
