"""Editing designs and fleets by form: what the forms hold and offer, and the folder that they are saved in."""
