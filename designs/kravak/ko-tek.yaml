# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Ko'Tek
type: Strike Cruiser
faction: Kra'Vak
credit: Ground Zero Games
mass: 70
hull: 21
thrust: 6A
systems:
  - 2x firecon
  - 2x scattergun
  - k-gun-1
  - 3x k-gun-3 F
stated: {npv: 275}
