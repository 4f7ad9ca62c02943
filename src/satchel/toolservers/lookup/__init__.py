"""Looking things up: Wikipedia, Wiktionary, a web search, and reading a link."""
