# yaml-language-server: $schema=../../schemas/scenario.schema.json
kind: scenario
name: The Long Retreat
description: |
  A convention game for six players and 40 ships, in about four hours.

  The colony at Marrow has fallen. Its last three transports are running for the jump limit, with what is left of two
  human navies round them. The Kra'Vak are close behind, and they have paid a Phalon clan to bar the way.

  ## Setting up

  Use a table of 96 by 48 mu. Course 12 points along it, from the **near** short edge to the **far** one. The
  commands are placed in this order.

  | Order | Command | Starts | Course | Velocity |
  |---|---|---|---|---|
  | 1 | Shepherd | 24 to 32 mu from the near edge, in the middle | 12 | 6 |
  | 2 | Rearguard | Within 12 mu of a transport | 12 | 6 |
  | 3 | Van | 36 to 48 mu from the near edge | 12 | 6 |
  | 4 | Talon | Within 6 mu of the near left corner | 1 | 10 |
  | 5 | Fang | Within 6 mu of the near right corner | 11 | 10 |
  | 6 | Broker | Within 6 mu of the far edge | 6 | 4 |

  ## Special rules

  - A ship that crosses the far edge has jumped. It is safe, and is scored as it then stands. One that crosses any
    other edge has withdrawn.
  - The transports are crowded and old. None may go faster than velocity 10.
  - A mine is live from the turn after it is laid. It fires two beam dice at an enemy that passes within 3 mu.
  - Allies may talk for one minute before orders are written, and not while they write.
  - Each player has a private order and a trick. Show the GM a trick when you use it.
turns: 10
limit: 4400
sides:
  - name: Convoy
    colour: blue
    course: 12
    velocity: 6
    briefing: |
      Nine thousand people are aboard *Patience*, *Harvest Home* and *Evening Star*. At full speed they need seven or
      eight turns to reach the far edge. The enemy does not know that **the colony's children are all aboard Harvest
      Home**. Guard her too well, and they will.

      Kra'Vak guns point forward and go through armour, so stay off their bows. Phalon plasma bolts burst over a wide
      area: spread out, or shoot them down.
    victory: |
      Each transport that jumps is worth 2 points, and *Harvest Home* is worth 4. Each private order that is carried out
      is worth 1. The side with more points wins; if they are level, the higher score in ships does.
    players:
      - name: Shepherd
        briefing: |
          **Private order:** bring *Ardent* out. She is the last carrier in the sector.

          **Trick:** once, the engineers of one transport remove the governors. For the rest of the game it may go as
          fast as 14, and takes a point of damage in each turn that it goes faster than 10.
        ships:
          - design: nac/inflexible
            name: Ardent
            craft: [{fighters: interceptor, count: 2}, {fighters: attack, count: 2}]
          - {design: nac/victoria, name: Fearless}
          - {design: merchant/medium-freighter, names: [Patience, Harvest Home, Evening Star], ids: [T1, T2, T3]}
          - {design: nac/minerva, names: [Wren, Linnet]}
      - name: Rearguard
        briefing: |
          **Private order:** destroy a Kra'Vak cruiser or anything larger. They burned your home port.

          **Trick:** you came this way yesterday. Before turn 1, show the GM two places, at least 24 mu from every enemy
          ship, where two of *Bramble's* mines already lie. They are put on the table when an enemy comes within 3 mu.
        ships:
          - {design: nac/valley-forge, name: Obdurate}
          - {design: nac/vandenburg, names: [Resolve, Redoubt]}
          - {design: caltrop.yaml, name: Bramble}
          - {design: nac/ticonderoga, names: [Lance, Javelin, Halberd]}
      - name: Van
        briefing: |
          **Private order:** end the game with at least four of your ships jumped or still fighting. Your government
          lent them, and wants them back.

          **Trick:** once, after the ships have moved, shift one of your salvo markers by up to 3 mu.
        ships:
          - {design: fse/roma, name: Concorde}
          - {design: fse/jerez, name: Solferino}
          - {design: fse/suffren, name: Aurore}
          - {design: fse/trieste, names: [Lampo, Saetta]}
          - {design: fse/ibiza, names: [Brisa, Alba]}
  - name: Hunters
    colour: red
    velocity: 10
    briefing: |
      Three transports are getting away, and their escorts are only what stands between you and them. Intercepted
      signals say that **one transport matters more than the others**. Watch which one the humans will die for.

      They are slow, and will need seven or eight turns. Salvo missiles strike the ship nearest to where they were aimed,
      so keep small ships round your large ones, and never fly where you are expected.
    victory: |
      Each transport that has not jumped by the end of turn 10 is worth 2 points, and the one that matters is worth 4.
      Each private order that is carried out is worth 1. The side with more points wins; if they are level, the higher
      score in ships does.
    players:
      - name: Talon
        course: 1
        briefing: |
          **Private order:** destroy more ships than Fang does. Only one of you will lead the next hunt.

          **Trick:** once, after orders are shown, tear up the order of one of your ships and write another.
        ships:
          - {design: kravak/lo-vok, name: Nest of Knives}
          - {design: kravak/vo-bok, name: Red Hunger}
          - {design: kravak/di-tok, name: First Blood}
          - {design: kravak/da-kak, name: Splinter}
          - {design: kravak/ka-tak, names: [Thorn, Barb]}
      - name: Fang
        course: 11
        briefing: |
          **Private order:** destroy the superdreadnought *Obdurate*, which has escaped you twice.

          **Trick:** once, one of your ships fires before any other, whoever has the initiative.
        ships:
          - {design: kravak/ko-vol, name: Long Grudge}
          - {design: kravak/va-dok, name: Breaker}
          - {design: kravak/ko-tek, name: Sudden Night}
          - {design: kravak/di-tok, name: Old Scar}
          - {design: kravak/da-kak, name: Flint}
          - {design: kravak/ka-tak, name: Spur}
      - name: Broker
        course: 6
        velocity: 4
        briefing: |
          **Private order:** keep *Fair Price* in action to the end. The fee does not cover a new battleship.

          **Trick:** you have bought a passenger list. Once, from turn 3, name a transport within 24 mu of one of your
          ships, and the GM tells you alone whether it is the one that matters.
        ships:
          - {design: phalon/ptath, name: Fair Price}
          - {design: phalon/tuuloth, name: Small Print}
          - {design: phalon/tsaara, name: Late Fee}
          - {design: phalon/dinth, name: Collateral}
          - {design: phalon/phuun, names: [Tithe, Toll]}
          - {design: phalon/dorrth, name: Farthing}
