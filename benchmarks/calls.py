"""Counts the model calls of everyday jobs in the real process: `uv run python -m benchmarks.calls`.

The model is scripted, in three ways. So this shows what code makes of a model's `then`, and not which one a real
model gives. The jobs are model-written, with sight of the code.
"""

import statistics
import tempfile
from pathlib import Path

from benchmarks.conversation import Bench
from tests.support.process import Satchel, Time
from tests.support.standins.model import Call

Job = tuple[str, list[Call | str]]  # his message, and the replies of a model that does as the prompt says


def call(tool: str, then: str = "stop", /, **arguments: object) -> Call:
    return Call(tool, arguments).then(then)


def homework(subject: str, text: str, then: str = "stop") -> Call:
    return call("study_add_homework", then, subject=subject, text=text, due="2026-11-30")


def remind(text: str, at: str, then: str = "stop") -> Call:
    return call("timers_remind", then, text=text, at=at)


def event(title: str, start: str, then: str = "stop") -> Call:
    return call("calendar_add", then, title=title, start=start)


def tram(then: str = "stop", **when: str) -> Call:
    return call("transit_connections", then, destination="Hauptbahnhof", **when)


ONE_TOOL: list[Job] = [
    ("mathe s. 42 nr 3 und 4 bis montag", [homework("Mathe", "S. 42 Nr. 3 und 4")]),
    ("in bio solln wir das blatt fertig machen, notier mal", [homework("Bio", "Blatt fertig machen")]),
    ("deutsch: gedicht lesen und zusammenfassen", [homework("Deutsch", "Gedicht lesen und zusammenfassen")]),
    ("erinner mich um 5 an oma", [remind("Oma", "17:00")]),
    ("sag mir heut abend um 8 bescheid wegen sportzeug", [remind("Sportzeug", "20:00")]),
    ("kfo di 14:30", [event("KFO", "2026-12-01T14:30")]),
    ("trag samstag kino ein, 20 uhr", [event("Kino", "2026-11-28T20:00")]),
    ("kfo is jetz doch um 3", [call("calendar_move", title="KFO", to="15:00")]),
    ("kino fällt aus, lösch das", [call("calendar_ask_delete", title="Kino")]),
    ("wann hab ich am we mal 3 stunden zeit", [call("calendar_free", first="2026-11-28", minutes=180)]),
    ("muss um halb 10 am hbf sein", [tram(arrive_by="09:30")]),
    ("jonas wohnt parkstraße 5", [call("transit_save_place", name="Jonas", place="Parkstraße 5")]),
    ("nächsten mittwoch schreiben wir chemie", [call("school_add_exam", day="2026-12-02", subject="Chemie")]),
    ("briefing bitte erst um 7", [call("timers_move", name="briefing", time="07:00")]),
    ("brauch ich ne jacke?", [call("today_weather", "continue"), "Ja, eine warme."]),
    ("history essay due monday", [homework("History", "essay")]),
    ("put french p 12 on my hw list pls", [homework("French", "p. 12")]),
    ("remind me at 6 to feed the cat", [remind("Feed the cat", "18:00")]),
    ("ping me at 4, gotta call the driving school", [remind("Call the driving school", "16:00")]),
    ("dentist thursday at 4", [event("Dentist", "2026-12-03T16:00")]),
    ("got football on sunday at 11, block that", [event("Football", "2026-11-29T11:00")]),
    ("push the dentist to 5", [call("calendar_move", title="Dentist", to="17:00")]),
    ("what have i got on between the 1st and the 5th", [call("calendar_events", first="2026-12-01")]),
    ("get me to the main station asap", [tram()]),
    ("show me the trams from lindenplatz around noon", [call("transit_departures", stop="Lindenplatz", time="12:00")]),
    ("physics test on the 9th", [call("school_add_exam", day="2026-12-09", subject="Physics")]),
    ("no briefing tmrw", [call("timers_skip", name="briefing", day="2026-11-27")]),
    ("mute the vocab thing till sunday", [call("timers_pause", name="vocabulary", until="2026-11-29")]),
    ("is it gonna be dry for the match on saturday", [call("today_weather", "continue", day="2026-11-28"), "Yes."]),
    ("can i make it to the station by 9", [tram("continue", arrive_by="09:00"), "Yes, with time to spare."]),
]
SEVERAL_STEPS: list[Job] = [
    (
        "trag erdkunde karte ein und erinner mich um 6",
        [homework("Erdkunde", "Karte", "continue"), remind("Karte", "18:00")],
    ),
    ("lösch die oma erinnerung", [call("timers_overview", "hide"), call("timers_cancel_reminder", id=1)]),
    ("sportzeug hab ich schon gepackt", [call("timers_overview", "hide"), call("timers_cancel_reminder", id=2)]),
    ("erinner mich wenn ich zum hbf los muss", [tram("continue", arrive_by="12:00"), remind("Los", "11:30")]),
    ("chemie blatt 2, physik s 8", [homework("Chemie", "Blatt 2", "continue"), homework("Physik", "S. 8")]),
    (
        "add guitar friday 5pm n remind me at 3",
        [event("Guitar", "2026-11-27T17:00", "continue"), remind("Guitar", "15:00")],
    ),
    ("how do i get to the station? will it rain?", [tram("continue"), call("today_weather")]),
    (
        "find me a free hour tmrw and book revision",
        [call("calendar_free", "hide"), event("Revision", "2026-11-27T19:00")],
    ),
]
MODELS = {
    "does as it is told": lambda each: each,
    "always says stop": lambda each: each.then("stop"),
    "leaves it out": lambda each: Call(each.name, {k: v for k, v in each.arguments.items() if k != "then"}),
}


def play(bot: Satchel, bench: Bench, job: Job, manner: str) -> tuple[int, bool]:
    """The calls that it took, and whether the model got to the job's end."""
    text, replies = job
    left = [MODELS[manner](each) if isinstance(each, Call) else each for each in replies]
    bench.model.otherwise = lambda asked: (left.pop(0) if left else "") if asked.tools else "Nothing."
    before = len(bench.model.asked)
    bot.ask(text)
    return sum(bool(asked.tools) for asked in bench.model.asked[before:]), not left


def main() -> None:
    for manner in MODELS:
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(folder, clock=(clock := Time()))
            bot = Satchel(Path(folder), bench.environment, clock, bench.telegram)
            try:
                bot.start().ask("/start")
                print(f"A model that {manner}")
                for name, jobs in {"One tool": ONE_TOOL, "Several steps": SEVERAL_STEPS}.items():
                    played = {job[0]: play(bot, bench, job, manner) for job in jobs}
                    calls = statistics.mean(count for count, _ in played.values())
                    halved = [text for text, (_, whole) in played.items() if not whole]
                    print(
                        f"  {name}: {calls:.2f} calls; {len(halved)} of {len(jobs)} left half done",
                        *halved,
                        sep="\n    ",
                    )
                if failed := bot.query("SELECT tool FROM tool_calls WHERE via = 'model' AND outcome != 'ok'"):
                    print(f"  Calls that failed: {failed}")
            finally:
                bot.close()


if __name__ == "__main__":
    main()
