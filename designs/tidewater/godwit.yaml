# yaml-language-server: $schema=../../schemas/design.schema.json
class: Godwit
type: Light Cruiser
faction: Tidewater League
silhouette: ring
description: |
  A long bill and longer legs. The Godwit was ordered to show the flag at the far end of the trade, and can stay out
  for fourteen months. *Far Traveller* once stayed out for twenty-two, having not been told that the war was over.

  **In battle:** hold the range open, where a single class-3 beam is one more than most escorts have.
mass: 56
hull: 16
thrust: 6
systems:
  - 2x firecon
  - 2x pds
  - shield-projector
  - beam-3 FP F FS
  - beam-2 FP F FS
  - 2x beam-1
