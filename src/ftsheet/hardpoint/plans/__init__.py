"""What every hardpoint procedure does around its rule: finds the ships, then records and reports the outcome."""
