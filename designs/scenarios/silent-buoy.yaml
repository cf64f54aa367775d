# yaml-language-server: $schema=../../schemas/scenario.schema.json
kind: scenario
name: The Silent Buoy
description: |
  A first game for two, in about an hour. There are no fighters or missiles to learn.

  A survey buoy on the border has stopped talking, with a year of somebody's fleet movements in its memory. Two patrols
  have been sent to fetch it, and neither has been told of the other.

  ## Setting up

  Use a table of 48 by 36 mu. Put a coin in the middle for the buoy. Each side starts within 6 mu of its own short
  edge; course 12 points from Blue's edge to Red's.

  ## The buoy

  A ship that ends its move within 3 mu of the buoy, at velocity 6 or less, picks it up. If two could, the slower does;
  if they are equally slow, neither. When the ship that has it is destroyed, put the coin where that ship was. A ship
  that leaves the table does not come back.
turns: 8
limit: 500
sides:
  - name: Blue
    colour: blue
    course: 12
    velocity: 6
    briefing: |
      The buoy is ours, and so are the secrets in it. Your frigates turn quickly and die quickly: send one for the buoy
      only when *Vigilant* is near enough to punish whoever shoots at it.

      **A secret.** Once in the game, after orders are shown, you may send the buoy its recall code if no ship has it.
      Move it up to 4 mu in any direction before the ships move.
    victory: |
      You win if the buoy leaves by your edge, or is aboard one of your ships at the end of turn 8. If nobody has it,
      the side with the higher score wins.
    players:
      - name: Blue
        ships:
          - {design: nac/vandenburg, name: Vigilant}
          - {design: nac/ticonderoga, name: Lance}
          - {design: nac/minerva, names: [Swift, Linnet]}
  - name: Red
    colour: red
    course: 6
    velocity: 6
    briefing: |
      The buoy has been listening to our home ports. Their heavy cruiser outweighs your cruiser, so keep
      together, and fire everything at one ship until it stops.

      **A secret.** Your crews have practised with a grapple. Once in the game, one of your ships may pick the buoy up
      at a velocity as high as 10.
    victory: |
      You win if the buoy leaves by your edge, or is aboard one of your ships at the end of turn 8. If nobody has it,
      the side with the higher score wins.
    players:
      - name: Red
        ships:
          # Red has fewer points, as its ships do better for their price in `ftsheet simulate`.
          - {design: esu/beijing-b, name: Altai}
          - {design: esu/warsaw, name: Grom}
          - {design: esu/novgorod, names: [Iskra, Zarya]}
