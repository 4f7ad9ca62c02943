"""Applets as a model might write them, and a lesson that has one open."""

from contextlib import closing

from satchel.common.storage.database import Database
from satchel.toolservers.tutor.applets.link import token
from satchel.toolservers.tutor.current_question import CurrentQuestion, Open
from satchel.toolservers.tutor.lessons import Item
from tests.support.ready_lessons import NUMBER, store_course

GOOD = """<!DOCTYPE html><html><head><style>svg { width: 100%; touch-action: none }</style></head>
<body><svg viewBox="0 0 300 90"><path d="M20 40H280M20 30v20M280 30v20" stroke="#333" stroke-width="2"/>
<text x="15" y="78">0</text><text x="275" y="78">1</text><circle cx="20" cy="40" r="16" fill="#2b6cb0"/></svg>
<button onclick="check()">Check</button>
<script>
let at = 0;
document.addEventListener("DOMContentLoaded", () => {
  const line = document.querySelector("svg");
  line.onpointermove = (event) => {
    if (!event.buttons) return;
    const box = line.getBoundingClientRect();
    at = ((event.clientX - box.left) / box.width * 300 - 20) / 260;
    document.querySelector("circle").setAttribute("cx", 20 + 260 * at);
  };
});
function check() { satchel.done(Math.abs(at - 0.75) < 0.05 ? 1 : 0); satchel.done(0.5); }
</script></body></html>"""


class Chat(list):
    def send(self, key, card):
        self.append(card.text)


def exercise(applet=GOOD):
    return Item(
        kind="applet",
        skill="the number line",
        question="Drag the marker to three quarters.",
        explanation="It lies halfway between 1/2 and 1.",
        applet=applet,
    )


def lay_open(home, base, applet=GOOD, items=None):
    """Stores a lesson whose open question is this applet, with NUMBER after it. Returns the applet's address."""
    lesson = store_course(home, items or [exercise(applet), NUMBER])[0]
    with closing(Database(home / "satchel.db")) as db:
        CurrentQuestion(db).put(Open(lesson=lesson.id, item=0, touched=0))
        return f"{base}/applet/{token(db, lesson, 0)}/"
