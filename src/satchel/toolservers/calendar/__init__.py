"""His calendar: a file in the data folder, or a CalDAV server."""
