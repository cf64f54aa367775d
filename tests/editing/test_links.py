"""Renaming a file in the files that use it."""

import pytest

from ftsheet.editing.links import rename_links


@pytest.mark.parametrize(
    "text",
    [
        "name: Étoile ★\nships: [{0}, 2x {0}, {0} x3, ./{0}]  # tern.yaml\n",
        "squadrons:\n  - ships:\n      - {{design: '{0}#Tern', name: tern.yaml}}\n",
        "Based On: {0}\n---\ninclude: [../navy/{0}, ../tern.yaml, old tern.yaml, arctic-tern.yaml]\n",
        "ships: [&ours {0}, *ours]\ndescription: See tern.yaml\n",
    ],
)
def test_only_the_links_to_that_file_change(text):
    renamed = rename_links(text.format("tern.yaml"), "navy/fleet.yaml", "navy/tern.yaml", "navy/gull.yaml")
    assert renamed == text.format("gull.yaml")
