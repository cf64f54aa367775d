"""Ships as players post them: specification panels, registry entries, tables of mass and cost, and quoted mail."""
