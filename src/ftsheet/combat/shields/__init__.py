"""One file a shield. A catalogue entry's `shield` key names the file, whose `SHIELD` is its class."""
