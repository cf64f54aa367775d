# Full Thrust is by Jon Tuffley, (c) Ground Zero Games. CPV is by Oerjan Ohlson.
# What every race shares. The format is that of a club's house rules: see docs/rules-files.md.
kind: rules

construction:
  basic_hull: ship_mass
  basic_hull_cpv: max(1, round(combat_mass ^ 2 / 100))
  least_hull: pct(10)
  hull_points: boxes * (3 if rows == 3 else 2 if rows == 4 else 1.5)
  least_rows: 3
  most_rows: 5
  armour_points: 2 * layer * boxes
  crew: ceil(ship_mass / 20)
  merchant_crew: ceil(ship_mass / 50)
  usual_thrust: 8
  mini_rate: max(0.5, 3 * rate)
  maxi_rate: max(0.5, rate / 2)
  fixed_mount_saving: 0.5
  weak_arc_share: 0.5
  layered_armour_tech: [Phalon]
  turn: [Write orders, Roll for initiative, Move fighters, Launch ordnance, Move ships, Allocate ordnance and fighters,
         Dogfights and point defence, Ordnance and fighters strike, "Ships fire, one at a time",
         "Repairs, shields and power cores"]
  hull_grades: {fragile: 10, weak: 20, average: 30, strong: 40, super: 50}
  # The books' bands overlap; each name here runs up to its mass.
  ship_types:
    Scout: 10
    Corvette: 16
    Frigate: 26
    Destroyer: 36
    Heavy Destroyer: 44
    Light Cruiser: 55
    Escort Cruiser: 66
    Heavy Cruiser: 89
    Battlecruiser: 109
    Battleship: 134
    Battledreadnought: 160
    Dreadnought: 179
    Superdreadnought: 100000
  carrier_types: {Escort Carrier: 129, Light Carrier: 180, Heavy Carrier: 100000}
  type_codes: {Scout: SC, Scoutship: SC, Corvette: CT, Frigate: FF, Heavy Frigate: FH, Destroyer: DD,
               Heavy Destroyer: DH, Super Destroyer: DH, Light Cruiser: CL, Escort Cruiser: CE, Cruiser: CA,
               Heavy Cruiser: CH, Battlecruiser: BC, Battleship: BB, Battledreadnought: BDN, Dreadnought: DN,
               Superdreadnought: SDN, Escort Carrier: CVE, Light Carrier: CVL, Light Fleet Carrier: CVL,
               Heavy Carrier: CVH, Fleet Carrier: CVH, Fleet Supercarrier: CVH, Attack Carrier: CVA}

play:
  stealth_divisor: 6
  passive_range: 24
  needle_sight: 12
  enhanced_astern_range: 24
  superior_astern_range: 36
  lock_on_range: 6
  most_ecm: 3
  gunboat_range: 12
  heavy_missile_range: 54
  area_screen_radius: 6
  holofield_clear_range: 6
  holofield_added_range: 12
  projector_capacity: 3
  leech_damage: 2

options:
  no-rerolls:
    name: No re-rolls
    summary: A 6 on a beam die earns no further die.
  no-core-systems:
    name: No core systems
    summary: The bridge, life support and power core are left off the sheet, and make no threshold checks.
  aft-fire:
    name: Fire astern
    summary: Weapons may fire through the aft arc.
  fighter-morale:
    name: Fighter morale
    summary: A group that has lost craft attacks only if a die is no higher than the number left.
  vector:
    name: Vector movement
    summary: >-
      Ships move by vector. Fixed mounts cost as much as one arc, and a Gravitic Shield cannot take a thrust penalty.
    construction: {fixed_mount_saving: 0}
  separate-thrusters:
    name: Fleet Book 1's thrusters
    summary: Under vector movement, the main drive keeps its whole rating, and one rotation and one push share half as
      much again.
  exact-halves:
    name: Exact half moves
    summary: A ship at an odd velocity makes its second turn exactly halfway, and not after the shorter leg.

systems:
  drive:
    name: Main drive, thrust {rating}
    summary: Its first failed threshold check halves the thrust, and its second stops the drive.
    rating: {name: thrust, max: 99}
    mass: pct(5 * rating)
    points: 2 * mass
    panel: drives
    icon: drive
    badge: "{rating}"
    tags: [drive, by-key]
    variants:
      advanced:
        name: Advanced drive, thrust {rating}
        summary: All its thrust may be spent on turning. One failed threshold check halves the thrust, and a second
          stops the drive.
        points: 3 * mass
        icon: drive-advanced
        badge: "{rating}A"
        tech: [Kra'Vak]
  ftl:
    name: FTL drive
    summary: Lets the ship jump to and from the battle.
    mass: pct(10)
    points: 2 * mass
    panel: drives
    icon: ftl
    tags: [by-key]
  tug:
    name: Tug drive for mass {rating}
    summary: Enlarges the FTL drive to tow other ships.
    aliases: [tug-drive]
    rating: {name: mass towed}
    mass: max(1, round(rating / 5))
    points: 2 * mass
    icon: tug
    needs: ftl
    parts: 0
    reminder: Tows {rating}
  streamlining:
    name: Partial streamlining
    summary: For entering an atmosphere; no effect in combat.
    aliases: [streamlined]
    mass: pct(10)
    points: 2 * mass
    icon: streamlining
    parts: 0
    reminder: Partial
    variants:
      partial: {group: extent, name: Partial streamlining}
      full: {group: extent, name: Full streamlining, mass: pct(20), reminder: Full}
  firecon:
    name: Fire control
    summary: Each lets the ship fire at one target in a turn.
    aliases: [fc, fcs, fire-control, fire-control-system]
    mass: 1
    points: 4
    icon: firecon
    tags: [firecon]

  bridge:
    name: Command bridge
    summary: "If it is lost, roll a die. The ship cannot manoeuvre, fire or launch for that many turns, or for good on a
      6."
    panel: core
    icon: bridge
    tags: [core, critical, timer, lasting-on-six]
    mass: 0
    points: 0
  life-support:
    name: Life support
    summary: If it is lost, roll a die. Repair it within that many turns, or the ship is out of the battle.
    panel: core
    icon: life-support
    tags: [core, critical, timer]
    mass: 0
    points: 0
  power-core:
    name: Power core
    summary: If it is lost, the ship explodes on 5+ at the end of each turn, until the core is repaired or dumped.
    panel: core
    icon: power-core
    tags: [core, critical, explodes]
    mass: 0
    points: 0

  cargo:
    name: Cargo space, mass {rating}
    summary: The space is split into four holds. The largest that is left is lost with each hull row.
    aliases: [hold, cargo-hold, cargo-space, cargo-bay, cargo-passenger-space]
    rating: {name: mass}
    mass: rating
    points: 0
    panel: holds
    icon: hold
    badge: H
    parts: 0
    tags: [non-combat]
  passengers:
    name: Passenger space, mass {rating}
    summary: The space is split into four holds. The largest that is left is lost with each hull row.
    aliases: [passenger, passenger-space]
    rating: {name: mass}
    mass: rating
    points: 0
    panel: holds
    icon: hold
    badge: P
    parts: 0
    tags: [non-combat]
  troops:
    name: Troop space, mass {rating}
    summary: The space is split into four holds. The largest that is left is lost with each hull row.
    aliases: [troop, troop-space]
    rating: {name: mass}
    mass: rating
    points: 0
    panel: holds
    icon: hold
    badge: T
    parts: 0
    tags: [non-combat]
  labs:
    name: Laboratory space, mass {rating}
    summary: The space is split into four holds. The largest that is left is lost with each hull row.
    aliases: [lab, laboratory, lab-space]
    rating: {name: mass}
    mass: rating
    points: 0
    panel: holds
    icon: hold
    badge: L
    parts: 0
    tags: [non-combat]

  fighter-bay:
    name: Fighter bay
    summary: Carries one group of six fighters.
    aliases: [bay, fighter-hangar]
    mass: 9
    points: 27
    cpv: 9
    panel: bays
    icon: fighter-bay
    holds: fighters
    if_lost: Fighters in it cannot launch.
    tags: [non-combat]
  hangar:
    name: Hangar for mass {rating}
    summary: Carries small craft or whole ships. Its number is the total mass that it holds.
    aliases: [hangar-bay, tender, tender-bay, hanger]
    rating: {name: mass carried}
    mass: ceil(1.5 * rating)
    points: 3 * mass
    cpv: 0
    panel: bays
    icon: hangar
    badge: "{rating}"
    holds: mass
    if_lost: Craft in it cannot launch.
    tags: [non-combat]
  shuttle:
    name: Shuttle, mass {rating}
    summary: An unarmed lander or boat, carried in a hangar.
    aliases: [lander, dropship]
    rating: {name: mass}
    mass: rating
    points: 2 * mass
    icon: fighter
    stowed: mass
  fighters:
    name: Fighters
    summary: A group of six. Each turn of combat costs one endurance.
    aliases: [fighter, fighter-group]
    rating: {name: number of craft, default: 6, max: 6, in_play: true}
    mass: 0
    points: 18
    cpv: points + 30
    icon: fighter
    stowed: fighters
    tracks:
      - {mark: craft, count: 6, icon: fighter}
      - {mark: endurance, count: 6}
    weapon: {roll: score, range: 6, intercepted: fighters, strength: rating, screens: true, rerolls: true,
             armour: reroll, firecon: none}
    point_defence:
      dice: rating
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
        weapon: false
        point_defence: {fighters: {scores: [0, 0, 0, 1, 1, 2], rerolls: true, modifier: 1}}
      attack:
        name: Attack {name}
        group: role
        badge: A
        points: points + 6
        weapon: {modifier: 1}
        point_defence: {fighters: {scores: [0, 0, 0, 0, 0, 1]}}
      torpedo:
        name: Torpedo {name}
        group: role
        badge: T
        points: points + 18
        tags: [one-shot-craft]
        weapon: {scores: [0, 0, 0, 4, 5, 6], screens: false, rerolls: false, armour: half,
                 advanced_screens: less, traits: [projectile]}
        point_defence: {fighters: {scores: [0, 0, 0, 0, 0, 1]}}
      fast: {name: "Fast {name}", badge: F, points: points + 6}
      long-range:
        name: Long-range {name}
        aliases: [lr]
        badge: L
        points: points + 6
        tracks:
          - {mark: craft, count: 6, icon: fighter}
          - {mark: endurance, count: 9}
      heavy: {name: "Heavy {name}", aliases: [vasan], badge: H, points: points + 12, tags: [heavy]}
      kravak:
        name: "Kra'Vak {name}"
        badge: K
        aliases: [rasan]
        weapon: {screens: false, rerolls: false, armour: plain, advanced_screens: table, traits: [gunfire]}
        point_defence:
          fighters: {scores: [0, 0, 0, 1, 1, 2]}
          heavy: {scores: [0, 0, 0, 1, 1, 2]}
          salvo: {scores: [0, 0, 0, 0, 1, 1]}
      drones: {name: Drones, aliases: [drone], tags: [in-play, no-morale]}
      empty:
        name: "{name} (torpedoes gone)"
        tags: [in-play]
        weapon: {scores: [0, 0, 0, 0, 0, 1], screens: false, rerolls: false, armour: plain, traits: []}
      spent:
        name: "{name} (no endurance)"
        tags: [in-play]
        weapon: false
        point_defence: {fighters: {scores: [0, 0, 0, 0, 0, 1]}, heavy: {scores: [0, 0, 0, 0, 0, 1]}}
