"""A planner and a setter for the scripted model. It always puts the right option first, as real ones tend to."""

import itertools
import json

FIGURE = '<svg viewBox="0 0 200 60"><rect x="10" y="10" width="180" height="40" fill="#9cf" stroke="black"/></svg>'
APPLET = '<button onclick="satchel.done(1)">Check</button><script>document.title = "Quarters"</script>'


def choice(factor=7, **changes):
    right = factor * 12
    return {
        "kind": "choice",
        "skill": "multiplying",
        "question": f"What is {factor} × 12?",
        "options": [str(right + step) for step in (0, -12, 2, 12)],
        "answer": str(right),
        "hints": ["Split the second number into ten and the rest."],
        "slips": [{"answer": str(right - 12), "reply": "That is a dozen short."}],
        "explanation": f"{factor * 10} and {factor * 2} make {right}.",
    } | changes


def number(boxes=9, **changes):
    return {
        "kind": "number",
        "skill": "word problems",
        "question": f"A box holds 6 eggs. How many are in {boxes} boxes?",
        "calculation": f"6 * {boxes}",
        "answer": 6 * boxes,
        "hints": ["Each box adds the same amount."],
        "explanation": f"6 × {boxes} = {6 * boxes}.",
    } | changes


def word(**changes):
    return {
        "kind": "word",
        "skill": "naming",
        "question": "What do you call the result of multiplying?",
        "answer": "product",
        "hints": ["A shop sells one, too."],
        "explanation": "Factor times factor is the product.",
    } | changes


def written(**changes):
    return {
        "kind": "written",
        "skill": "explaining",
        "question": "Explain why the order of two factors does not matter.",
        "criteria": ["Uses rows and columns, or a like picture"],
        "hints": ["Draw it as dots."],
        "explanation": "Turn the rectangle, and no dot is lost.",
    } | changes


def applet(**changes):
    return written(kind="applet", question="Drag the marker to three quarters.", criteria=[], applet=APPLET) | changes


def sheet(*items):
    """Without a space, so that the scripted model streams it in one piece and not word by word."""
    return json.dumps(
        {"intro": "Multiplying is adding the same amount again and again.", "items": items}, separators=",:"
    ).replace(" ", r"\u0020")


def plan(*titles):
    titles = titles or ("Dozens", "Boxes", "All together")
    return json.dumps(
        {"lessons": [{"title": title, "goal": "Get quick.", "skills": ["multiplying"]} for title in titles]}
    )


def material(asked):
    """What the planner or the setter was told, and None for any other call."""
    told = asked.said("user")[-1]
    is_ours = isinstance(told, str) and told.startswith('{"language"') and '"purpose"' in told
    return json.loads(told) if is_ours else None


class Setter:
    """`Setter(model)` answers every planner and setter call soundly, and leaves the others as they were.

    `plans`, `sheets` and `rebuilds` hold replies to give first, in any form that the model's script takes.
    """

    def __init__(self, model):
        self.plans, self.sheets, self.rebuilds = [], [], []
        self.calls = []  # "plan", a lesson's title, or "rebuild"
        self.told = []  # the material of each
        self._factors, self._others = itertools.count(3), model.otherwise
        model.otherwise = self._reply

    def items(self, count):
        return [choice(next(self._factors)) for _ in range(count)]

    def _reply(self, asked):
        if not (told := material(asked)):
            return self._others(asked)
        call = "plan" if "outline" not in told else "rebuild" if "rebuild" in told else told["outline"]["title"]
        self.calls.append(call)
        self.told.append(told)
        if script := {"plan": self.plans, "rebuild": self.rebuilds}.get(call, self.sheets):
            return script.pop(0)
        return plan() if call == "plan" else sheet(*self.items(told["items"]))
