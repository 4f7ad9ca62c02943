"""Playing in the browser: who is invited, what they read at the table, and what they send."""
