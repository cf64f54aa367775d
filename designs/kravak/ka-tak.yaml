# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Ka'Tak
type: Corvette
faction: Kra'Vak
credit: Ground Zero Games
mass: 20
hull: 6
thrust: 6A
systems:
  - firecon
  - scattergun
  - k-gun-1
  - 2x mkp F
stated: {npv: 79}
