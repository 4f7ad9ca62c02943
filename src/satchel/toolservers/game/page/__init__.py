"""The table in the browser: one read-only page per campaign, kept up to date."""
