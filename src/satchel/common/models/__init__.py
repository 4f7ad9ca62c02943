"""The models: chat, embeddings, speech in both directions, and pictures."""
