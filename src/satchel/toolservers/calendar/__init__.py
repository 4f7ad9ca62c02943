"""His calendar: iCalendar files in the data folder, or a CalDAV server."""
