"""The weather and the news."""
