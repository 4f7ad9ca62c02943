"""What a backup can do without."""

from satchel.common.storage.records import Records
from satchel.toolservers.school.cloud.reading import COPY

RECORDS = Records(caches=[COPY])
