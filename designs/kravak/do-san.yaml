# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Do'San
type: Light Carrier
faction: Kra'Vak
credit: Ground Zero Games
mass: 180
hull: 54
thrust: 4A
systems:
  - 3x firecon
  - 7x scattergun
  - 3x k-gun-1
  - 4x k-gun-3 F
  - 4x fighter-bay
craft:
  - {fighters: kravak, count: 4}
# As printed. Its systems add up to 691, so the book most likely has a misprint.
stated: {npv: 671}
