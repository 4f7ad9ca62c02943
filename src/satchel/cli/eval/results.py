"""The results file: a line of JSON for each scenario and model, written as it comes."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from satchel import __version__
from satchel.cli.eval.scenario import Scenario
from satchel.cli.eval.scoring import Fault
from satchel.common.config.settings import ModelSettings
from satchel.common.process.errors import SetupError

MAX_BYTES = 50_000_000
OPENING = b'{"model":'  # of every line


class Score(BaseModel):
    model: str
    scenario: str
    digest: str
    version: str = __version__
    faults: list[Fault] = []
    error: str = ""  # it could not be scored
    requests: int
    seconds: float  # spent waiting for the model
    tokens_in: int | None
    tokens_out: int | None
    words: str
    calls: list[str]

    @property
    def passed(self) -> bool:
        return not self.faults and not self.error


def label(model: ModelSettings) -> str:
    """Two servers may use one name for different weights."""
    return f"{model.name} @ {urlsplit(model.base_url or '').netloc.rpartition('@')[2] or model.provider}"


class Results:
    def __init__(self, path: Path, scenarios: Sequence[Scenario]) -> None:
        """Takes up what the file holds of these scenarios, as they and Satchel are now."""
        self.path, self.scenarios = path, scenarios
        self.by_model: dict[str, dict[str, Score]] = {}
        current = {(scenario.name, scenario.digest, __version__) for scenario in scenarios}
        for score in self._read():
            if (score.scenario, score.digest, score.version) in current:
                self._take(score)

    def open_for(self, model: str) -> list[Scenario]:
        scores = self.by_model.get(model, {})
        return [each for each in self.scenarios if each.name not in scores or scores[each.name].error]

    def percent(self, model: str) -> float:
        return 100 * sum(score.passed for score in self.by_model.get(model, {}).values()) / len(self.scenarios)

    def add(self, score: Score) -> None:
        self._take(score)
        self._append(f"{score.model_dump_json()}\n")

    def begin(self) -> None:
        """Find out that it cannot be written before a model is paid, and end a line that was cut off."""
        self._append("\n" if self._bytes()[-1:] not in (b"", b"\n") else "")

    def _take(self, score: Score) -> None:
        self.by_model.setdefault(score.model, {})[score.scenario] = score

    def _append(self, text: str) -> None:
        try:
            with self.path.open("a", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise SetupError(f"{self.path}: cannot be written ({error.strerror}). --results names another.") from None

    def _bytes(self) -> bytes:
        try:
            if self.path.stat().st_size > MAX_BYTES:
                raise SetupError(f"{self.path}: larger than {MAX_BYTES // 1_000_000} MB")
            return self.path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise SetupError(f"{self.path}: {error.strerror}") from None

    def _read(self) -> list[Score]:
        scores = []
        for number, line in enumerate(self._bytes().splitlines(), 1):
            try:
                scores.append(Score.model_validate_json(line))
            except ValidationError as error:
                start = line.strip()[: len(OPENING)]
                if error.errors()[0]["type"] != "json_invalid" or not OPENING.startswith(start):  # or else cut off
                    raise SetupError(f"{self.path}, line {number}: expected a result of `satchel eval`") from None
        return scores
