"""A file per timer. Each writes its message from fetched data, with no model."""
