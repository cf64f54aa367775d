# yaml-language-server: $schema=../../schemas/fleet.schema.json
kind: fleet
name: Ships of the Tidewater League
faction: Tidewater League
author: the ftsheet project
emblem: emblem.svg
cover: true
description: |
  Seven harbours, one dangerous channel, and a navy of pilots and salvors who never meant to have one. This book
  gives the League's history, its **eight classes** of warship, and every rule that you need to fight *against* them.
chapters:
  - history/shoals.md
  - history/toll-war.md
  - history/commanding.md
options: [aft-fire]
squadrons:
  - name: The Pilots
    ships:
      - {design: sanderling.yaml, names: [Lead Line, By the Mark]}
      - {design: turnstone.yaml, names: [Second Look, Nothing to Declare]}
      - {design: whimbrel.yaml, names: [Finders Keepers, No Cure No Pay]}
  - name: The Channel Guard
    ships:
      - {design: godwit.yaml, name: Far Traveller}
      - {design: oystercatcher.yaml, names: [Spring Tide, Right of Way]}
      - {design: heron.yaml, name: All in Good Time}
  - name: The Harbour Wall
    ships:
      - {design: albatross.yaml, name: Harbour Dues}
      - {design: pelican.yaml, name: Any Port}
print:
  style: catalogue
  colour: teal
