"""The holidays of his region."""

import asyncio
import functools
import subprocess
import sys
from datetime import date

from pydantic import BaseModel

from satchel.common.runtime import Runtime


class Region(BaseModel):
    school: dict[date, str] = {}
    public: dict[date, str] = {}

    def holiday(self, day: date) -> str:
        return self.school.get(day) or self.public.get(day, "")


async def his_region(runtime: Runtime) -> Region:
    if not (code := runtime.settings.place.region):
        return Region()
    return await asyncio.to_thread(_look_up, code, runtime.settings.language, runtime.clock.now().year)


@functools.lru_cache(maxsize=4)
def _look_up(code: str, language: str, year: int) -> Region:
    command = [sys.executable, "-P", "-m", f"{__package__}.regional", code, language, str(year)]
    return Region.model_validate_json(subprocess.run(command, capture_output=True, check=True, timeout=30).stdout)
