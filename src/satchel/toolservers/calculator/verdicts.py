"""What the model is told about a line of his working. None of it holds a solution."""

START = "taken as given"
RIGHT = "right"
ROUNDED = "right, if rounded"
ONE_CASE = "right, for a part of the solutions"
TRUE_ALONE = "true in itself; how it follows is unchecked"
NEEDS_A_TRIAL = "right, but gains {gained}: he must try his results in the task"

UNEQUAL = "wrong: a term does not equal the one before it"
DIFFERS = "wrong: it has other solutions than the lines before"
LOSES = "wrong: a solution is lost (unless the task rules it out, or he has not finished)"
GAINS = "wrong: it gains {gained}, which the task does not have"

UNREADABLE = "unchecked: not readable, as {cause}"
UNDECIDED = "unchecked: cannot be decided"
ROUGH = "unchecked: close, so perhaps only badly rounded"
OTHER_LETTERS = "unchecked: it has other letters"
SECOND_EQUATION = "unchecked: it does not follow from the first. A system belongs in one line, with ; between"


def is_wrong(verdict: str) -> bool:
    return verdict.startswith("wrong")
