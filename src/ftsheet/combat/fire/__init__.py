"""From a question about a shot to the volley that is fired."""
