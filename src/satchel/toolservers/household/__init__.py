"""Other agents in the household: outside MCP servers that Satchel may ask, and messages that they leave for him."""
