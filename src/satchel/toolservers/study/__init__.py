"""What he has to learn and do for school."""
