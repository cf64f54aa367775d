"""Designs to and from the Full Thrust Ship Builder: YAML files from its JSON, and its JSON from ships."""
