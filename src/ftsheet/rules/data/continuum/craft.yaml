# Full Thrust: Project Continuum, by Emerald Coast Skunkworks. Only what differs from the Fleet Books is given.
kind: rules
systems:
  fighter-bay:
    replaces: true
    name: Hangar
    summary: Carries one wing. It is 3 mass lighter on a ship that has a launch tube.
    aliases: [hangar, hangar-bay, bay, fighter-hangar, hanger]
    mass: 6 if count_launch_tube else 9
    points: 3 * mass
    cpv: mass
    if_lost: Fighters in it are lost.
    variants:
      critical:
        name: "{name} (may explode)"
        points: 2 * mass
        if_lost: Fighters in it are lost. On a further 1 or 2 the ship takes d3, doubled if they were armed.
  fighter-rack:
    name: Fighter rack
    summary: Carries one wing of robot fighters outside the hull.
    mass: 6
    points: 18
    cpv: mass
    panel: bays
    icon: fighter-rack
    holds: fighters
    if_lost: Fighters on it are lost.
    tags: [non-combat, robot-only]
  launch-tube:
    name: Launch tube
    summary: Launches one wing a turn from any hangar.
    aliases: [tube]
    mass: 3
    points: 9
    cpv: mass
    icon: launch-tube
    tags: [non-combat]
    variants:
      catapult: {name: Launch tube with catapult, points: 10, icon: catapult, tags: [catapult]}
  gunboat-rack:
    name: Gunboat rack
    summary: Carries one squadron of up to six gunboats.
    mass: 18
    points: 0
    panel: bays
    icon: gunboat-rack
    holds: gunboats
  gunboat-bay:
    name: Gunboat bay
    summary: Carries one squadron of up to six gunboats. Unlike a rack, it can recover and re-arm them in battle.
    mass: 24
    points: 0
    panel: bays
    icon: hangar
    holds: gunboats
  fighters:
    replaces: true
    summary: A wing of six, or of eight if light. Each turn of combat costs one endurance.
    point_defence:
      dice: rating
      risks_craft: true
      fighters: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      salvo: {scores: [0, 0, 0, 0, 1, 1], rerolls: true}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
      missile: {scores: [0, 0, 0, 0, 0, 1]}
    variants:
      standard: {name: "Standard {name}", group: role, badge: S}
      interceptor:
        name: Interceptor {name}
        aliases: [interceptors]
        group: role
        badge: I
        weapon: {modifier: -2}
        point_defence: {modifier: 1}
      attack: {name: "Attack {name}", group: role, badge: A, points: points + 6, weapon: {modifier: 1}, point_defence: &poor {modifier: -2}}
      multi-role: {name: "Multi-role {name}", group: role, badge: MR, points: points + 12}
      torpedo:
        name: Torpedo {name}
        group: role
        badge: T
        points: points + 18
        tags: [one-shot-craft]
        weapon: {scores: [0, 0, 0, 4, 5, 6], screens: false, advanced_screens: less, rerolls: false, armour: split,
                 traits: [projectile]}
        point_defence: {modifier: -2, salvo: &never {scores: [0, 0, 0, 0, 0, 0]}, missile: *never}
      mkp:
        name: MKP {name}
        group: role
        badge: K
        points: points + 18
        tags: [one-shot-craft]
        weapon: {damage: 4, screens: false, rerolls: false, armour: pierce, traits: [cluster, no-beam-dice]}
        point_defence: *poor
      missile:
        name: Missile {name}
        group: role
        badge: M
        points: points + 6
        tags: [one-shot-craft]
        weapon: {roll: sum, range: 12, intercepted: salvo, strength: d6, strength_less: "max(0, 6 - rating)",
                 each_hit: true, screens: false, advanced_screens: less, rerolls: false, armour: split, traits: [missile]}
        point_defence: *poor
      graser:
        name: Graser {name}
        summary: An attack costs two endurance.
        group: role
        badge: G
        points: points + 24
        tags: [double-endurance]
        weapon: {damage: d6, damage_scores: [1, 1, 2, 2, 3, 3], armour: split, note: &dear The attack costs 2 endurance.}
        point_defence: *poor
      plasma:
        name: Plasma {name}
        summary: An attack costs two endurance.
        group: role
        badge: P
        points: points + 24
        tags: [double-endurance]
        weapon: {scores: [0, 0, 1, 2, 3, 4], screens: modifier, note: *dear}
        point_defence: *poor
      assault:
        name: Assault shuttles
        summary: Each shuttle lands a boarding party on 3+, or marines on 2+, and is otherwise lost. Advanced screens
          stop them.
        aliases: [assault-shuttle, assault-shuttles]
        group: role
        badge: AS
        points: points - 12
        weapon: {scores: [0, 0, 1, 1, 1, 1], screens: false, advanced_screens: stop, rerolls: false,
                 tally: Landing, traits: [lost-on-miss], note: A shuttle that fails to land is lost.}
        point_defence: *poor
      light:
        name: Light {name}
        excludes: [heavy, long-range, ftl, multi-role, torpedo, mkp, graser, plasma, assault]
        rating: {default: 8, max: 8}
        badge: L
        tags: [light]
        weapon: {strength_less: 8 - rating}
        tracks:
          - {mark: craft, count: 8, icon: fighter}
          - {mark: endurance, count: 4}
      fast: {name: "Fast {name}", points: points + 6}
      long-range:
        name: Long-range {name}
        aliases: [lr]
        points: points + 6
        cpv: points + 42
        tracks:
          - {mark: craft, count: 6, icon: fighter}
          - {mark: endurance, count: 9}
      heavy: {name: "Heavy {name}", points: points + 18, tags: [heavy]}
      ftl: {name: "FTL {name}", points: points + 6}
      robot: {name: "Robot {name}", points: points - 6, tags: [robot, no-morale]}
      kravak: {withdrawn: true}
      drones: {name: Drones, aliases: [drone], tags: [in-play, no-morale]}
      cannon:
        name: "{name} with cannon"
        tags: [in-play]
        weapon: {screens: false, advanced_screens: table, rerolls: false, armour: plain, traits: [gunfire]}
      marines:
        name: "{name} with marines"
        tags: [in-play]
        weapon: {scores: [0, 1, 1, 1, 1, 1], screens: false, advanced_screens: stop, rerolls: false, tally: Landing,
                 traits: [lost-on-miss]}
      as-interceptor:
        name: "{name} armed as interceptors"
        group: arming
        tags: [in-play]
        weapon: {modifier: -2}
        point_defence: {modifier: 1}
      as-attack: {name: "{name} armed for attack", group: arming, tags: [in-play], weapon: {modifier: 1}, point_defence: *poor}
      empty:
        name: "{name} (ordnance gone)"
        tags: [in-play]
        weapon: {roll: score, range: 6, intercepted: fighters, strength: rating, scores: [0, 0, 0, 1, 1, 2], damage: 1,
                 modifier: -2, screens: true, rerolls: true, armour: reroll, traits: []}
      spent:
        name: "{name} (no endurance)"
        tags: [in-play]
        weapon: false
        point_defence:
          modifier: 0
          fighters: &six {scores: [0, 0, 0, 0, 0, 1]}
          heavy: *six
          light: *six
          salvo: *never
          missile: *never
          bolt: *never
  gunboats:
    name: Gunboats
    summary: A squadron of up to six, freely mixed. They fire to 12 mu. CPV has no price for them.
    aliases: [gunboat, gunboat-squadron]
    settings:
      beam: {default: 0, max: 6, summary: Boats with two class-1 beams}
      plasma: {default: 0, max: 6, summary: Boats with a class-1 plasma cannon}
      graser: {default: 0, max: 6, summary: Boats with a class-1 graser}
      needle: {default: 0, max: 6, summary: Boats with a needle beam}
      pds: {default: 0, max: 6, summary: Boats with two PDS}
      torpedo: {default: 0, max: 6, summary: Boats with a short pulse torpedo}
      submunition: {default: 0, max: 6, summary: Boats with two submunition packs}
      k_gun: {default: 0, max: 6, summary: Boats with a short class-2 K-gun}
      missile: {default: 0, max: 6, summary: Boats with a salvo of four}
      rocket: {default: 0, max: 6, summary: Boats with four rockets}
      ads: {default: 0, max: 6, summary: Boats with an ADS}
      gatling: {default: 0, max: 6, summary: Boats with a gatling}
      mkp: {default: 0, max: 6, summary: Boats with two MKP packs}
      scatterpack: {default: 0, max: 6, summary: Boats with two scatterguns}
      bomber: {default: 0, max: 6, summary: Boats with two plasma bombs}
      ecm: {default: 0, max: 3, summary: The squadron's level of ECM}
    mass: 0
    points: 9 * (beam + plasma + graser + needle + pds) + 12 * (torpedo + submunition + k_gun + missile + rocket + ads)
            + 15 * (gatling + mkp + scatterpack + bomber) + 3 * ecm
    cpv: 0
    panel: bays
    icon: gunboat
    stowed: gunboats
    tracks: [{mark: endurance, count: 6}]
    armament:
      beam: [2x beam-1]
      plasma: [plasma-cannon-1]
      graser: [graser-1]
      needle: [needle-beam-1]
      pds: [2x pds]
      torpedo: [pulse-torpedo short]
      submunition: [2x submunition]
      k_gun: [k-gun-2 short]
      missile: [gunboat-salvo]
      rocket: [2x rocket-pod]
      ads: [ads]
      gatling: [gunboat-gatling]
      mkp: [2x mkp]
      scatterpack: [2x scattergun]
      bomber: [2x plasma-bolt-1]
    variants:
      heavy: {name: "Heavy {name}", group: protection, points: points + 12, tags: [heavy]}
      screened: {name: "Screened {name}", group: protection, points: points + 12, tags: [heavy]}
      ftl: {name: "FTL {name}", points: points + 6, tags: [self-carried]}
  gunboat-salvo:
    name: Gunboat salvo
    summary: A gunboat's salvo of four missiles. Roll a die and subtract 2 for how many arrive.
    mass: 0
    points: 0
    icon: smr
    tags: [in-play, ordnance]
    weapon: {roll: sum, range: 12, intercepted: salvo, strength: d6, strength_less: 2, each_hit: true, armour: split,
             advanced_screens: less, firecon: none, traits: [missile]}
  gunboat-gatling:
    name: Gunboat gatling
    summary: >-
      A gunboat's gatling. It fires six beam dice within 6 mu, or two within 12, or else one die of point defence.
    mass: 0
    points: 0
    icon: gatling
    tags: [in-play]
    weapon: {range: 12, band: 6, dice: [6, 2], screens: true, rerolls: true, armour: reroll, firecon: none}
    point_defence:
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      missile: {scores: [0, 0, 0, 0, 1, 1]}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
