"""The book that writes itself: a campaign's chronicle as an EPUB, as Markdown and read aloud."""
