"""Where memories are kept: the embedded SQLite file, or a Neo4j server."""
