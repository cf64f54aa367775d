# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Da'Kak
type: Heavy Frigate
faction: Kra'Vak
credit: Ground Zero Games
mass: 30
hull: 9
thrust: 6A
systems:
  - firecon
  - 2x scattergun
  - 2x k-gun-2 F
stated: {npv: 119}
