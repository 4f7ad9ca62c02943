"""The few memories that matter, for a private turn."""

import hashlib


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
