"""The Ship Builder's JSON and share codes as located values, with no knowledge of ships."""
