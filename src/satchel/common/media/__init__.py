"""Reading documents. Use `documents`; the parsers beside it only ever run in a process of their own."""
