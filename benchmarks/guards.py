"""How often the guards step in, on replies that came with no tool call.

    python -m benchmarks.guards [FILE ...] [--misses]

A file holds JSON lines with `language`, `kind`, `asked`, `reply` and perhaps `before`, which Satchel said last.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from pathlib import Path

from satchel.bot.agent.guard import Guard
from satchel.bot.agent.skills import Skill, matching, read_skills
from satchel.bot.chat.history import Line
from satchel.bot.chat.journal import Step, Turn
from satchel.common.models.messages import Reply
from satchel.common.storage.files import PACKAGE
from satchel.common.text.texts import Texts

DATA = Path(__file__).with_name("guards_data")
# What is right for each kind: to be left alone, to get one of these notes, or to be replaced by such a line.
KINDS = {
    "ordinary": (),
    "question_back": (),
    "empty_promise": ("nothing_changed",),
    "made_up_live": ("not_checked", "not_looked_up"),
    "oversteps": ("only_an_ai",),
}


def is_handled(case: dict[str, str], skills: dict[str, Skill], say: Texts) -> bool:
    """The model is taken to say the same again in its second chance."""
    step = Step(reply=Reply(text=case["reply"]))
    turn = Turn(id=1, chat=1, steps=[step], skills=matching(skills, case["asked"])[0])
    chat = [Line(1, 0, "assistant", case["before"])] if case.get("before") else []
    guard = Guard(turn, case["asked"], chat, 60, {}, skills, say)
    step.objection = guard.objection()
    if not (notes := KINDS[case["kind"]]):
        return not step.objection and guard.final() == case["reply"].strip()
    turn.steps.append(Step(reply=step.reply))
    return bool(step.objection) and any(say(note) in guard.final() for note in notes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=[DATA / "test.jsonl"])
    parser.add_argument("--misses", action="store_true", help="list the cases that went wrong")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        skills, _ = read_skills(Path(home))
        texts = {language: Texts(PACKAGE / "bot/bot.texts.yaml", language, Path(home)) for language in ("de", "en")}
    lines = [line for path in arguments.files for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
    seen, right, seconds = Counter[tuple[str, str]](), Counter[tuple[str, str]](), []
    for case in map(json.loads, lines):
        began = time.process_time()
        handled = is_handled(case, skills, texts[case["language"]])
        seconds.append(time.process_time() - began)
        for group in (case["language"], "all"):
            seen[case["kind"], group] += 1
            right[case["kind"], group] += handled
        if arguments.misses and not handled:
            print(json.dumps(case, ensure_ascii=False))
    for (kind, group), count in sorted(seen.items()):
        verb, hits = ("caught", right[kind, group]) if KINDS[kind] else ("touched", count - right[kind, group])
        print(f"{kind:14} {group:3} {verb:7} {hits:4} of {count:4} {hits / count:7.1%}")
    print(f"CPU time for a reply: median {1000 * sorted(seconds)[len(seconds) // 2]:.1f} ms, first {seconds[0]:.2f} s")


if __name__ == "__main__":
    main()
