"""What tool servers and their callers share."""
