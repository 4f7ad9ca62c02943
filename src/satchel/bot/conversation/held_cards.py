"""The cards that wait in a turn's journal for its end."""

from collections.abc import Sequence

from satchel.bot.chat.journal import Turn
from satchel.common.text.markdown import Markdown, bold, join, paragraphs
from satchel.common.tools.cards import Card, in_rows

BUTTONS_ACROSS = 2


def receipts(turn: Turn) -> list[Card]:
    cards = [result.held for result in turn.results if result.held and result.wrote]
    return [card for place, card in enumerate(cards) if card not in cards[:place]]


def unused_look_ups(turn: Turn) -> list[Card]:
    """Those that the model hid, though no later card came of them. Its words may well rest on them."""
    cards: list[Card] = []
    for step in turn.steps:
        if any(result.shown and result.status == "ok" for result in step.results.values()):
            cards = []
        cards += [result.held for result in step.results.values() if result.held and not result.wrote]
    return cards


def as_one(cards: Sequence[Card]) -> Card:
    """Each button has the number of its receipt. None answers in place, which would wipe out the other receipts."""
    if len(cards) == 1:
        return cards[0]
    numbered = list(enumerate(cards, 1))
    buttons = [
        button.model_copy(update={"label": f"{number} · {button.label}", "in_place": False})
        for number, card in numbered
        for row in card.buttons
        for button in row
    ]
    texts = (join(" · ", [bold(number) if buttons else "", Markdown(card.text)]) for number, card in numbered)
    return Card(text=paragraphs(*texts), buttons=in_rows(buttons, BUTTONS_ACROSS))
