"""What a backup can do without, and what is pruned."""

from satchel.common.storage.records import Records
from satchel.toolservers.school.cloud.reading import COPY

RECORDS = Records(caches=[COPY], old={"school_own": "kind = 'lesson' AND key < date(?1, 'unixepoch')"})
