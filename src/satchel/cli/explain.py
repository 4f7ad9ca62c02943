"""`satchel explain`: what code makes of a message before any model sees it."""

import json
import sys
from collections.abc import Mapping
from datetime import date
from typing import Any

from satchel.bot.agent.skills import Skill, matching, read_skills
from satchel.bot.channels.channel import split_command
from satchel.bot.safety.care import SOS_COMMANDS
from satchel.common.config import data_path
from satchel.common.language.distress import distress_in
from satchel.common.language.instant import instant_answer
from satchel.common.process.errors import SetupError


def explain_input(*, as_json: bool) -> None:
    skills, broken = read_skills(data_path())
    for fault in broken.values():
        print(fault, file=sys.stderr)
    try:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", closefd=False) as messages:
            for line in messages:
                heard = _heard(line.strip(), skills)
                plain = f"care: {heard['care']}; skills: {', '.join(heard['skills']) or 'none'}"
                plain += f"; instant: {heard['instant']}" if heard["instant"] else ""
                print(json.dumps(heard) if as_json else plain, flush=True)
    except UnicodeDecodeError:
        raise SetupError("The messages are not UTF-8 text. Save them again with the encoding UTF-8.") from None


def _heard(line: str, skills: Mapping[str, Skill]) -> dict[str, Any]:
    command, text = split_command(line)
    distress = distress_in(text)
    called, guessed = matching(skills, "" if command else text)
    question = None if command or distress else instant_answer(text, date.today())  # noqa: DTZ011
    return {
        "care": "card" if command in SOS_COMMANDS else distress.level if distress else "none",
        "skills": sorted(called | guessed),
        "instant": question and f"/{question.command}",
    }
