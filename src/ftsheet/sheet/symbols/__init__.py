"""The small pictures that panels and the legend share: icons, arc rings and the marks of tracks."""
