"""Understanding his words without a model. Each kind of reading exists once, and its wordings are data."""
