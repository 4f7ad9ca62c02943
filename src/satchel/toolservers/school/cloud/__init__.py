"""The school cloud, read-only over WebDAV, and the files that he sends in the chat."""
