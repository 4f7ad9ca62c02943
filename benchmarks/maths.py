"""How long a hint and a marked answer take through the real process: `uv run python -m benchmarks.maths`."""

import tempfile
import time

from benchmarks.conversation import Bench, report

PROBLEMS = 5
PAUSE = 1.1  # seconds; any faster, and the limit on sending would be what is measured


def press_hint(bench: Bench) -> float:
    telegram = bench.telegram
    nth, began = telegram.count("💡 Hint ") + 1, time.monotonic()
    telegram.press(telegram.messages[-1], "Hint")
    return telegram.expect("💡 Hint ", nth=nth).at - began


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        bench = Bench(home)
        steps = {
            "A new problem": lambda: bench.turn("/maths new", "maths problem ★"),
            "A hint by button": lambda: press_hint(bench),
            "A typed hint": lambda: bench.turn("hint", "💡 Hint "),
            "A marked answer": lambda: bench.turn("-1/3", "not it yet"),
        }
        seconds = {name: [] for name in steps}
        bench.start()
        try:
            bench.turn("/maths", "maths problem ★")
            for _ in range(PROBLEMS):
                for name, step in steps.items():
                    time.sleep(PAUSE)
                    seconds[name].append(step())
        finally:
            bench.stop()
        for name, each in seconds.items():
            report(name, each)
        print(f"Model calls: {len(bench.model.asked)}")


if __name__ == "__main__":
    main()
