"""What one Telegram message holds to read and look at, whatever its kind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from telegram import ChecklistTask, Message, PhotoSize

from satchel.bot.channels.telegram.rich import RichReader, checkbox

MAX_PHOTO_SIDE = 1600  # larger costs more tokens and shows a model nothing more


@dataclass(frozen=True)
class Content:
    words: str
    links: list[str]  # those that the words do not spell out, as `label: address`
    photos: list[PhotoSize]


def read_content(message: Message) -> Content:
    rich = RichReader()
    words = message.text or message.caption or rich.read(message.api_kwargs.get("rich_message")) or _list(message)
    links = [": ".join(filter(None, link)) for link in (*_links(message), *rich.links) if link[1] not in words]
    photos = [message.photo, *(PhotoSize.de_list(sizes) for sizes in rich.photos)]
    return Content(words, list(dict.fromkeys(links)), [_best(sizes) for sizes in photos if sizes])


def is_list(message: Message) -> bool:
    return bool(message.checklist or message.checklist_tasks_added or message.poll)


def _list(message: Message) -> str:
    if poll := message.poll:
        return "\n".join([f"[poll] {poll.question}", *(f"- {option.text}" for option in poll.options)])
    title = f"[checklist] {message.checklist.title}" if message.checklist else "[added to a checklist]"
    tasks = [f"{checkbox(bool(task.completion_date))} {task.text}" for task in _tasks(message)]
    return "\n".join([title, *tasks]) if tasks else ""


def _tasks(message: Message) -> Sequence[ChecklistTask]:
    holder = message.checklist or message.checklist_tasks_added
    return holder.tasks if holder else ()


def _links(message: Message) -> Iterator[tuple[str, str]]:
    """Behind words, on buttons, and that of a preview, which stays when the address is deleted from the text."""
    labelled = message.parse_entities() | message.parse_caption_entities()
    for task in _tasks(message):
        labelled |= task.parse_entities()
    yield from ((label, entity.url) for entity, label in labelled.items() if entity.url)
    for row in message.reply_markup.inline_keyboard if message.reply_markup else ():
        yield from ((button.text, button.url) for button in row if button.url)
    preview = message.link_preview_options and message.link_preview_options.url
    if isinstance(preview, str) and all(entity.url != preview for entity in labelled):
        yield "", preview


def _best(sizes: Sequence[PhotoSize]) -> PhotoSize:
    """Sizes come smallest first."""
    return [sizes[0], *(size for size in sizes if max(size.width, size.height) <= MAX_PHOTO_SIDE)][-1]
