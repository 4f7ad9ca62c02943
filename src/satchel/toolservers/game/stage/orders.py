"""What no image service is asked to paint. The wordings are in `wordings/painting.*.yaml`."""

from satchel.common.language.phrases import Words

REASONS = {
    "gore": "blood, wounds, torture or mangled bodies",
    "sexual": "nudity or something sexual",
    "real_person": "a real person",
}


def unfit(order: str) -> str:
    """What it shows that it must not, or nothing. "No blood" counts too, since an image model paints what is named."""
    words = Words(order)
    return next((reason for name, reason in REASONS.items() if words.has(f"painting.{name}")), "")
