"""A draft is what a listing or a spreadsheet says of one design. These modules complete it, and turn it into YAML."""
