"""The button under a wrong mark."""

from satchel.common.tools.cards import Button, Card
from satchel.toolservers.tutor.current_question import Open
from satchel.toolservers.tutor.tutor import Tutor


def with_recheck(tutor: Tutor, card: Card, marked: Open) -> Card:
    """It carries his tries, since the results keep only the first."""
    arguments = {"lesson": marked.lesson, "place": marked.item, "tries": marked.tries, "unaided": marked.began_unaided}
    label = tutor.runtime.texts(__file__).plain("button")
    button = Button(label=label, tool="tutor_recheck", arguments=arguments)
    return card.model_copy(update={"buttons": [*card.buttons, [button]]})
