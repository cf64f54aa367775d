# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Vo'Bok
type: Light Cruiser
faction: Kra'Vak
credit: Ground Zero Games
mass: 60
hull: 18
thrust: 6A
systems:
  - 2x firecon
  - 4x scattergun
  - k-gun-1
  - 2x k-gun-3 F
stated: {npv: 238}
