"""The tool servers. Each has a module `server` whose `build(runtime)` returns its `ToolServer`."""
