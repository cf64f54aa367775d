# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: To'Rok
type: Explorer
faction: Kra'Vak
credit: Ground Zero Games
mass: 60
hull: 18
thrust: 4A
systems:
  - firecon
  - 2x scattergun
  - k-gun-1
  - k-gun-2 F
  - labs-10
  - hangar-4
craft:
  - {shuttle: 2, count: 2}
stated: {npv: 196}
