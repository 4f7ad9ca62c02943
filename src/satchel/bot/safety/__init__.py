"""What a companion owes a minor."""
