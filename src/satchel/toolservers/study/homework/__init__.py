"""The homework list: his own items and the teachers'."""
