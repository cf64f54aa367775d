"""What weapons, defences and repairs do to a ship."""
