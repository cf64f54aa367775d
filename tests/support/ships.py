"""Designs for tests: written by hand, or drawn at random from the whole catalogue."""

import json
from functools import cache
from pathlib import Path

from ftsheet.construction.costs.bill import mass_used
from ftsheet.construction.loader import Loader
from ftsheet.construction.price_list import example
from ftsheet.construction.ship import build
from ftsheet.design.model import Design
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import edition

ROOT = Path(__file__).parents[2]


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def design_file(*systems, file="ship.yaml", **keys):
    keys = {"class": "Test", "mass": 100, "hull": 30, "thrust": 0, "ftl": False, **keys, "systems": list(systems)}
    return write(file, "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items()))


def load(reference):
    return build(Loader().design(reference))


@cache
def stock_ships():
    """Every stock design, built once for all the tests."""
    return tuple(build(each) for each in Loader().load(["stock"], fleets_in_folders=False) if isinstance(each, Design))


def ship_with(*systems, **keys):
    return load(design_file(*systems, **keys))


def cost(system, *companions, **keys):
    """The mass and points of one line."""
    ship = ship_with(*companions, system, **keys)
    assert ship.lines, ship.problems
    return ship.lines[-1].mass, ship.lines[-1].points


def codes(ship, severity="error"):
    return [problem.code for problem in ship.problems if problem.severity == severity]


@cache
def fittable_types(catalogue):
    unlisted = {"by-key", "core", "in-play", "small-craft"}
    samples = [example(name, catalogue) for name in catalogue.systems]
    return tuple(s.type for s in samples if not s.spec.tags & unlisted and not s.spec.stowed)


def random_system(random, name, ring, catalogue):
    entry = catalogue.systems[name]
    rule, rating = entry.get("rating"), None
    if rule and not rule.get("in_play"):
        step, least = rule.get("step", 1), rule.get("min", 1)
        most = 4 if "arcs" in entry or entry.get("shield") in ("screen", "gravitic", "kinetic") else 24
        rating = random.randrange(least, max(least, min(rule.get("max", most), most)) + 1, step)
    variants = [v for v, change in entry.get("variants", {}).items() if "in-play" not in change.get("tags", ())]
    flags = tuple(random.sample(variants, 1)) if variants and random.random() < 0.4 else ()
    counts = example(name, catalogue, rating, flags).spec.arcs
    words = [f"{random.choice([1, 1, 1, 2, 3])}x", name if rating is None else f"{name}-{rating}", *flags]
    if counts:
        start, count = random.randrange(6), random.choice(counts)
        words += [ring[(start + n) % 6] for n in range(count)]
        words += ["fixed"] * (count == 1 and random.random() < 0.2)
        if name == "beam" and rating > 2 and count < 5 and random.random() < 0.4:
            words += ["weak", ring[(start + count) % 6]]
    words += ["mini"] * (random.random() < 0.05) + ['label="Old Faithful"'] * (random.random() < 0.05)
    return " ".join(words)


def random_ship(random, must_have=(), rules="fleet-book"):
    """A legal ship: a random load, in a hull that is enlarged until it carries it."""
    catalogue = edition(rules)
    ring = arcs.BROADSIDE if random.random() < 0.15 else arcs.STANDARD
    for _ in range(300):
        names = [*must_have, *random.sample(fittable_types(catalogue), random.choice([0, 2, 4, 7, 12]))]
        names += [needed for name in names if (needed := catalogue.systems[name].get("needs", "ftl")) != "ftl"]
        systems = [random_system(random, name, ring, catalogue) for name in names]
        name = " ".join(random.choices(["Ark", "Indefatigable", "of", "Łódź", "W" * 30, "7"], k=random.randrange(7)))
        keys = {
            "rules": rules,
            "name": name,
            "faction": random.choice(["", "The Most Serene Confederation of the Outer Free Worlds"]),
            "hull": {"boxes": f"{random.choice([12, 20, 30])}%", "rows": random.choice([3, 4, 4, 5])},
            "armour": [random.choice([0, 3, 7, 22]) for _ in range(random.choice([1, 1, 3]))],
            "thrust": random.choice([0, 1, 4, "2A", "node"]),
            "ftl": True,
            "options": random.choice([[], [], ["extra-core-systems"], ["no-core-systems"]]),
            "craft": [{"fighters": random.choice(["heavy", "long-range", "torpedo"])}] * ("fighter-bay" in names),
        }
        design = Loader().design(design_file(*systems, **keys))
        for least in (6, 20, 50, 100, 200, 400, 800):
            mass = least + random.randrange(least // 2)
            # Weighing the load is much quicker than having the design refused, with advice.
            if design.whole and mass_used(design._replace(mass=mass)) > mass:
                continue
            ship = build(design._replace(mass=mass))
            if ship.valid:
                return ship
            if set(codes(ship)) - {"over-mass", "bad-rows", "weak-hull", *catalogue.data["limits"]}:
                break
    raise AssertionError(f"no legal ship has {must_have}; the last that was tried had {systems}")
