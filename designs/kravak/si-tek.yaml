# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Si'Tek
type: Escort Cruiser
faction: Kra'Vak
credit: Ground Zero Games
mass: 70
hull: 21
thrust: 6A
systems:
  - 2x firecon
  - 5x scattergun
  - 2x k-gun-1
  - 2x k-gun-3 F
stated: {npv: 278}
