# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Lu'Dak
type: Scoutship
faction: Kra'Vak
credit: Ground Zero Games
mass: 11
hull: 3
thrust: 6A
systems:
  - firecon
  - k-gun-1
  - mkp F
stated: {npv: 44}
