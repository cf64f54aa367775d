"""What lies below the title bar, with a file for each kind of sheet."""
