"""Markdown, and the wording that code shows."""
