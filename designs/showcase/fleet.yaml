# yaml-language-server: $schema=../../schemas/fleet.schema.json
kind: fleet
name: Shield Trials Fleet
faction: Free Worlds
description: One ship for each of the house shields, so that a club can try them all in an evening.
squadrons:
  - name: Battle Line
    ships:
      - {design: fencer.yaml, name: Riposte}
      - {design: citadel.yaml, name: Long Watch}
      - {design: bulwark.yaml, name: Rampart}
  - name: Cruisers
    ships:
      - {design: anvil.yaml, name: Hammerfall}
      - {design: prism.yaml, name: Spectrum}
      - {design: thistle.yaml, name: Nettle}
  - name: Outriders
    ships:
      - {design: pearl.yaml, name: Oyster}
      - {design: mirage.yaml, name: Heat Haze}
      - {design: buckler.yaml, names: [Targe, Pelta]}
print:
  colour: teal
