"""Those of the core's settings that are his to change."""

from satchel.common.config.choices import Choice

CHOICES = [
    Choice("language", options=["de", "en"]),
    Choice("quiet_hours.start", options=["20:00", "20:30", "21:00", "21:30", "22:00", "22:30", "23:00"], typed=True),
    Choice("quiet_hours.end", options=["05:30", "06:00", "06:30", "07:00", "07:30", "08:00", "09:00"], typed=True),
]
