# yaml-language-server: $schema=../../schemas/fleet.schema.json
kind: fleet
name: Phalon Squadron
faction: Phalon
description: A battleship and its escorts, for a game of 1,500 points.
limit: 1500
ships:
  - phalon/ptath
  - phalon/tuuloth
  - phalon/tsaara
  - 2x phalon/dinth
  - phalon/phuun
  - phalon/dorrth
