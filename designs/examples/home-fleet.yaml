# yaml-language-server: $schema=../../schemas/fleet.schema.json
kind: fleet
name: Third Squadron
faction: New Anglian Confederation
description: A light carrier and her escorts, for a game of 1,500 points.
limit: 1500
squadrons:
  - name: Carrier Group
    ships:
      - {design: nac/inflexible, name: Inflexible}
      - {design: nac/vandenburg, name: Resolve}
      - {design: nac/furious, name: Fearless}
  - name: Escorts
    ships:
      - {design: nac/ticonderoga, names: [Lance, Javelin]}
      - {design: nac/tacoma, name: Watchful}
      - {design: nac/minerva, count: 3}
print:
  colour: blue
