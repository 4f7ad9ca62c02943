"""The weekly self-review: what went wrong, where the tokens went, and small edits that he may approve."""
