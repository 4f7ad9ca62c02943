"""What he may set himself."""

from typing import get_args

from satchel.common.config.choices import Choice
from satchel.toolservers.grades.manifest import ScaleName

CHOICES = [Choice("grades.scale", options=get_args(ScaleName))]
