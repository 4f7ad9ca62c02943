"""A planner, a setter and a solver for the scripted model. The setter puts the right option first."""

import itertools
import json

FIGURE = '<svg viewBox="0 0 200 60"><rect x="10" y="10" width="180" height="40" fill="#9cf" stroke="black"/></svg>'
APPLET = '<button onclick="satchel.done(1)">Check</button><script>document.title = "Quarters"</script>'
KEYS = {}  # by question, of every sheet that was made: what the scripted solver answers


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


def typed(kind, question, answer, **changes):
    return word(kind=kind, question=question, answer=answer, hints=["Go step by step."]) | changes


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
    for item in (each for each in items if isinstance(each, dict)):
        for each in filter(None, [item, item.get("smaller"), item.get("twin")]):
            KEYS[each.get("question")] = each.get("answer")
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


def questions(asked):
    """What the solver was asked, and None for any other call."""
    told = asked.said("user")[-1]
    return json.loads(told).get("questions") if isinstance(told, str) and told.startswith('{"language"') else None


def solutions(*answers, working="Step by step."):
    """For each question one answer, or a list of them."""
    lists = [each if isinstance(each, list) else [each] for each in answers]
    solved = [{"number": number, "working": working, "answers": each} for number, each in enumerate(lists, 1)]
    return json.dumps({"solutions": solved}, separators=",:").replace(" ", r"\u0020")


class Setter:
    """`Setter(model)` answers every planner, setter and solver call soundly, and leaves the others as they were.

    `plans`, `sheets`, `rebuilds` and `solves` hold replies to give first, in any form that the model's script takes.
    The solver agrees with every key, but for the questions in `solver_says`.
    """

    def __init__(self, model):
        self.plans, self.sheets, self.rebuilds = [], [], []
        self.solves, self.solver_says, self.solved = [], {}, []  # the last: the questions of each call
        self.calls = []  # "plan", a lesson's title, or "rebuild"
        self.told = []  # the material of each
        self._factors, self._others = itertools.count(3), model.otherwise
        model.otherwise = self._reply

    def items(self, count):
        return [choice(next(self._factors)) for _ in range(count)]

    def _reply(self, asked):
        if shown := questions(asked):
            self.solved.append(shown)
            known, texts = KEYS | self.solver_says, [each["question"] for each in shown]
            answers = [known.get(text, known.get(text.rpartition("\n\n")[2], [])) for text in texts]
            return self.solves.pop(0) if self.solves else solutions(*answers)
        if not (told := material(asked)):
            return self._others(asked)
        call = "plan" if "outline" not in told else "rebuild" if "rebuild" in told else told["outline"]["title"]
        self.calls.append(call)
        self.told.append(told)
        if script := {"plan": self.plans, "rebuild": self.rebuilds}.get(call, self.sheets):
            return script.pop(0)
        return plan() if call == "plan" else sheet(*self.items(told["items"]))
