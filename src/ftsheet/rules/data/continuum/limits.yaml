# Full Thrust: Project Continuum, by Emerald Coast Skunkworks. Only what differs from the Fleet Books is given.
kind: rules
limits:
  least-mass:
    of: 3
    most: ship_mass
    message: "a ship needs a mass of at least 3; raise `mass`"
  great-mass:
    of: ship_mass
    most: 300
    message: "a mass over 300 is discouraged; agree it with your opponent"
    warning: true
  three-rows:
    of: 4 if ship_rows == 3 else 0
    most: hull_boxes
    message: "a hull of three rows needs at least 4 boxes, and it has {most}; add boxes, or use four rows"
  armour-layers:
    of: ship_layers
    most: 5
    message: "{of} layers of armour; use at most 5"
  turrets:
    of: count_turret
    most: ceil(ship_mass / 50)
    message: "{of} turrets, and this mass allows {most}; remove one, or raise `mass`"
  plasma-bolts:
    of: count_plasma_bolt
    most: ceil(ship_mass / 50)
    message: "{of} plasma bolt launchers, and this mass allows {most}; remove one, or raise `mass`"
  spinal-mass:
    of: mass_spinal
    most: 16 * ceil(ship_mass / 50)
    message: "spinal mounts of mass {of}, and this mass allows {most}; fit a smaller one, or raise `mass`"
  nova-size:
    of: count_nova_cannon * (ship_mass <= 90)
    most: 0
    message: "a nova cannon needs a ship of over 90 mass; raise `mass`, or remove it"
  nova-consent:
    of: count_nova_cannon
    most: 0
    message: "a nova cannon needs every player's consent; agree it before play"
    warning: true
  wave-consent:
    of: count_wave_gun
    most: 0
    message: "a wave gun needs every player's consent; agree it before play"
    warning: true
  reflex-consent:
    of: count_reflex_field
    most: 0
    message: "a reflex field needs every player's consent; agree it before play"
    warning: true
  crew:
    of: "max(0, count_marines - total_troops) + max(0, count_damage_control - total_passengers)"
    most: ship_crew
    message: "{of} parties have no berth, and the crew has room for {most}; add `troops` for marines or `passengers` for damage control"
  flawed-mass:
    of: count_flawed * 60
    most: ship_mass
    message: "a flawed design needs a mass of at least 60; raise `mass`, or remove `flawed`"
  flawed-rows:
    of: count_flawed
    most: 0 if ship_rows == 3 else 1
    message: "a design can be flawed only once, and not with three hull rows; remove `flawed`"
  mixed-screens:
    of: count_advanced_screen * (count_screen - count_advanced_screen)
    most: 0
    message: "standard and advanced screens cannot share a ship; use one kind"
  area-screens:
    of: total_area_screen
    most: 2
    message: "{of} levels of area screen; use at most 2"
  exclusive-field:
    of: count_exclusive * (count_field - 1)
    most: 0
    message: "a holofield or a cloaking device excludes every other screen or field; keep one"
  stealth:
    of: total_stealth
    most: 2
    message: "{of} levels of stealth, hull and fields together; use at most 2"
  catapults:
    of: count_catapult * (count_launch_tube - count_catapult)
    most: 0
    message: "only some launch tubes have a catapult; give one to all, or to none"
  flak:
    of: count_flak * ((count_flak != total_flak) + (count_flak != count_heavy_k_gun))
    most: 0
    message: "flak goes on every K-gun of class 2 and up, and on no other; add or remove `flak`"
  overload:
    of: count_overload * ((count_overload != total_overload) + (count_overload != count_pulse_torpedo - count_short_torpedo))
    most: 0
    message: "overload goes on every pulse torpedo but a short one; add or remove `overload`"
  fleet-overload:
    of: count_overload * (count_overload != count_pulse_torpedo - count_short_torpedo)
    most: 0
    message: "overload goes on all of a fleet's pulse torpedoes, but for short ones, or on none; add or remove `overload`"
    whole_fleet: true
  two-stage-load:
    of: total_two_stage_magazine
    most: 0
    message: "two-stage salvos cannot share a magazine; remove `er_salvos`"
  stealth-hulls:
    of: count_stealth_hull
    most: 1
    message: "a ship has only one hull; for two levels write `stealth-hull-2`"
  no-ftl:
    of: count_drive
    most: count_ftl
    message: "there is no FTL drive, so the ship cannot jump to or from a battle; if it should, write `ftl: true`"
    warning: true
