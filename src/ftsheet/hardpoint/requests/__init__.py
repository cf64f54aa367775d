"""The fields, and groups of fields, that the requests of several hardpoint procedures share."""
