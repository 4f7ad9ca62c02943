"""The shipped problems. They are read only when one is posed."""

from pathlib import Path
from typing import Any

from satchel.common.storage.files import read_yaml
from satchel.toolservers.study.maths.types import Problem

FOLDER = Path(__file__).parent
LEVELS = (1, 2, 3)


def classics(language: str) -> list[Problem]:
    return [
        Problem(name=name, kind="classic", level=level, answer=entry["answer"], **_wording(entry, language))
        for level in LEVELS
        for name, entry in read_yaml(FOLDER / "classics" / f"{level}.yaml").items()
    ]


def family_wordings(language: str) -> dict[str, dict[str, Any]]:
    return {name: _wording(entry, language) for name, entry in read_yaml(FOLDER / "families.yaml").items()}


def _wording(entry: dict[str, Any], language: str) -> dict[str, Any]:
    return {"counts": entry.get("counts", ""), **entry[language]}
