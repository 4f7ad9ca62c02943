"""Help with the open question, from a model that does not hold the answer and may not give it away."""
