"""Recall through `satchel memory import` and `search`: `uv run python -m benchmarks.recall --help`. Linux only."""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.recall_sets import Set, locomo, read, teenager
from satchel.common.storage.database import Database

COMMAND = [sys.executable, "-m", "satchel", "memory"]


class Store:
    def __init__(self, home: Path, model: Path | None) -> None:
        self.home = home
        self.plain = {"SATCHEL_HOME": str(home), "SATCHEL_TIMEZONE": "UTC"}
        self.environment = self.plain | ({"SATCHEL_MEMORY__MODEL_DIR": str(model.absolute())} if model else {})

    def load(self, records: list[dict], *, embed: bool = True) -> None:
        path = self.home / "records.jsonl"
        path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
        environment = self.environment if embed else self.plain
        subprocess.run([*COMMAND, "import", path], env=environment, check=True, stdout=subprocess.DEVNULL)

    def search(self, queries: list[str], limit: int) -> list[set[str]]:
        command, lines = [*COMMAND, "search", "--json", "--limit", str(limit)], "\n".join(queries) + "\n"
        output = subprocess.check_output(command, input=lines.encode(), env=self.environment)
        return [{hit["id"] for hit in json.loads(line)} for line in output.splitlines()]


@contextmanager
def fresh(model: Path | None) -> Iterator[Store]:
    with tempfile.TemporaryDirectory() as home:
        yield Store(Path(home), model)


def quality(sets: list[Set], limit: int, model: Path | None) -> None:
    shares = defaultdict(list)
    for one in sets:
        with fresh(model) as store:
            store.load(one.records)
            found = store.search([question.text for question in one.questions], limit)
            for question, ids in zip(one.questions, found, strict=True):
                for group in ("all", one.name, question.kind):
                    shares[group].append(len(ids & question.answers) / len(question.answers))
            for kind, messages in read("unrelated").items() if one.name == "teenager" else ():
                print(f"{kind}: {sum(map(bool, store.search(messages, limit)))} of {len(messages)} find something")
    for group, values in shares.items():
        print(f"recall@{limit}, {group}: {statistics.mean(values):.3f} ({len(values)} questions)")


def speed(count: int, model: Path | None) -> None:
    """The 500 memories, and pairs of them up to `count`. A pair is not embedded, but has one of the 500 vectors."""
    own, pick = teenager(), random.Random(1)
    pairs = [pick.sample(own.records, 2) for _ in range(count - len(own.records))]
    with fresh(model) as store:
        store.load(own.records)
        began = time.monotonic()
        more = [a | {"id": f"pair-{n}", "text": f"{a['text']} {b['text']}"} for n, (a, b) in enumerate(pairs)]
        store.load(more, embed=False)
        print(f"{len(more)} imported without vectors in {time.monotonic() - began:.1f} s")
        if model:
            _copy_vectors(store.home / "satchel.db")
        command = [*COMMAND, "search", "--json", "--limit", "10"]
        with subprocess.Popen(command, env=store.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as search:
            times = [_round_trip(search, question.text) for question in own.questions[:1] + own.questions][1:]
            peak = int(Path(f"/proc/{search.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{count} memories: median {median:.0f} ms, p95 {p95:.0f} ms; the command's peak is {peak:.0f} MiB")


def _copy_vectors(path: Path) -> None:
    with closing(Database(path)) as db, db.transaction():
        vectors = [row["vector"] for row in db.rows("SELECT vector FROM recall_vectors")]
        for (number,) in db.rows("SELECT number FROM recall_entries EXCEPT SELECT entry FROM recall_vectors"):
            db.run("INSERT INTO recall_vectors (entry, vector) VALUES (?, ?)", number, vectors[number % len(vectors)])


def _round_trip(search: subprocess.Popen, query: str) -> float:
    began = time.monotonic()
    search.stdin.write(f"{query}\n".encode())
    search.stdin.flush()
    json.loads(search.stdout.readline())
    return (time.monotonic() - began) * 1000


def whole_process(model: Path | None) -> None:
    """The running bot against the stand-ins, with the 500 memories, after 20 turns."""
    from benchmarks.conversation import Bench

    own = teenager()
    with fresh(model) as store:
        store.load(own.records)
        bench = Bench(str(store.home))
        bench.environment |= store.environment
        with bench.telegram, bench.model, bench.motis:
            bench.start()
            try:
                for number, question in enumerate(own.questions[:20]):
                    bench.model.will(f"Reply {number}.")
                    bench.turn(question.text, f"Reply {number}")
                process = Path(f"/proc/{bench.process.pid}")
                peak = int((process / "status").read_text().split("VmHWM:")[1].split()[0]) / 1024
                loaded = "sentencepiece" in (process / "maps").read_text()
            finally:
                bench.stop()
    print(f"peak {peak:.0f} MiB, model loaded: {loaded}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["locomo", "teenager", "speed", "process"])
    parser.add_argument("--model", type=Path, help="the embedding model's folder; without it, keywords alone")
    parser.add_argument("--data", type=Path, help="LoCoMo's JSON file")
    parser.add_argument("--count", type=int, default=5000, help="memories, for speed")
    parser.add_argument("--questions", default="questions", help="a file in recall_data, without .yaml, for teenager")
    parser.add_argument("--no-search-words", action="store_true", help="the memories' texts alone, for teenager")
    given = parser.parse_args()
    if given.what == "locomo":
        quality(locomo(given.data or parser.error("locomo needs --data")), 10, given.model)
    elif given.what == "teenager":
        quality([teenager(given.questions, search_words=not given.no_search_words)], 5, given.model)
    elif given.what == "speed":
        speed(given.count, given.model)
    else:
        whole_process(given.model)
