"""Its steps in the guided set-up."""

from satchel.toolservers.school.cloud.setup import cloud
from satchel.toolservers.school.moodle.setup import moodle
from satchel.toolservers.school.timetable.setup import timetable

STEPS = [timetable, cloud, moodle]
