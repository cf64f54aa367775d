"""Each edition as a Python literal, generated from the YAML in data/. Python caches it, so it loads quickly."""
