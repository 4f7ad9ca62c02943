"""The one web server, for the pages that features bring."""
