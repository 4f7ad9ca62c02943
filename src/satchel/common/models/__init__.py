"""The models: chat, embeddings, and speech in both directions."""
