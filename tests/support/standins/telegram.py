"""The Bot API, for one bot."""

import email.policy
import itertools
import json
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from telegram.constants import ReactionEmoji

from tests.support.standins.rich_message import Malformed, read_rich
from tests.support.standins.server import HangUp, StandIn, eventually

TOKEN = "7001:AAtest-token_that_must_stay_secret"
OWNER = 501
ADMIN_RIGHTS = (
    "can_be_edited is_anonymous can_manage_chat can_delete_messages can_manage_video_chats can_restrict_members "
    "can_promote_members can_change_info can_invite_users can_post_stories can_edit_stories can_delete_stories"
)


@dataclass
class Message:
    id: int
    chat: int
    text: str
    entities: list
    buttons: dict  # label: callback data, or a link
    file: bytes = b""  # a picture or a sound, whose caption the text is
    topic: int | None = None
    rich: list | None = None  # the blocks of a rich message, whose words the text is
    at: float = field(default_factory=time.monotonic)


def refusal(status, description, **parameters):
    return status, {"ok": False, "error_code": status, "description": description, "parameters": parameters}


def dropped(perform):
    """A fault: the call takes effect, but its answer is lost."""
    perform()
    raise HangUp


def _form(request):
    kind = request.headers.get("content-type", "")
    if not kind.startswith("multipart/"):
        return dict(parse_qsl(request.body.decode()))
    form = email.message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + request.body, policy=email.policy.HTTP)
    fields = {}
    for part in form.iter_parts():
        name, data = part.get_param("name", header="content-disposition"), part.get_payload(decode=True)
        fields[name] = (part.get_filename(), data) if part.get_filename() else data.decode()
    return fields


class Telegram(StandIn):
    def __init__(self, now=time.time):
        self.now = now
        self.pending, self.messages, self.calls, self.files = [], [], [], {}
        self.documents = {}  # what the bot has sent, by name
        self.reactions = {}  # the bot's, by the id of his message
        # By method. Each is used once: an answer, or a function that is handed the normal behaviour.
        self.faults = defaultdict(list)
        self.names = {OWNER: "Tim"}
        self.privacy_mode, self.admin_in = False, set()
        self.pinned = set()  # the ids of messages
        self.deleted_topics = set()
        self.knows_rich = True  # or it is a server from before Bot API 10.1
        self._ids = itertools.count(100)
        self._arrived = threading.Condition()
        super().__init__()

    # What people do

    def push(self, update):
        with self._arrived:
            self.pending.append(update := {"update_id": next(self._ids)} | update)
            self._arrived.notify_all()
        return update

    def in_one_poll(self):
        """What is sent within this context is handed over together."""
        return self._arrived

    def envelope(self, *, user=OWNER, chat=None, age=0, topic=None, **content):
        return {
            "message_id": next(self._ids),
            "date": int(self.now() - age),
            "chat": {"id": chat or user, "type": "group" if chat else "private"},
            "from": {"id": user, "is_bot": False, "first_name": self.names.get(user, "Eva")},
            **({"message_thread_id": topic, "is_topic_message": True} if topic else {}),
            **content,
        }

    def send(self, text=None, **content):
        return self.push({"message": self.envelope(**content, **({"text": text} if text else {}))})

    def edit(self, update, **changes):
        """Telegram also reports an edit when only a reaction or a link's preview has changed."""
        return self.push({"edited_message": update["message"] | {"edit_date": int(self.now())} | changes})

    def press(self, message, label, user=OWNER):
        data = next(data for text, data in message.buttons.items() if label in text)
        return self.press_data(data, message, user)

    def press_data(self, data, message, user=OWNER):
        """Also with what no button of that message holds."""
        group = message.chat if message.chat < 0 else None
        holder = self.envelope(user=user, chat=group, topic=message.topic, message_id=message.id)
        query = {"id": str(next(self._ids)), "from": holder["from"], "chat_instance": "0", "data": data}
        return self.push({"callback_query": query | {"message": holder}})

    def upload(self, data, **fields):
        self.files[file_id := f"file{next(self._ids)}"] = data
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": len(data), **fields}

    # What they see

    def texts(self, chat=OWNER):
        return [message.text for message in self.messages if message.chat == chat]

    def count(self, words, chat=OWNER):
        return sum(words in text for text in self.texts(chat))

    def expect(self, words, chat=OWNER, *, nth=1):
        """Wait for a message with these words."""

        def found():
            return [message for message in self.messages if message.chat == chat and words in message.text][nth - 1 :]

        try:
            return eventually(found)[0]
        except AssertionError:
            raise AssertionError(f"no message with {words!r} among {self.texts(chat)}") from None

    def called(self, method):
        return [parameters for name, parameters in self.calls if name == method]

    # The server

    def answer(self, request):
        if request.path.startswith(f"/file/bot{TOKEN}/"):
            return 200, self.files[request.path.rpartition("/")[2]]
        if not request.path.startswith(f"/bot{TOKEN}/"):
            return refusal(401, "Unauthorized")
        method, parameters = request.path.rpartition("/")[2], _form(request)
        self.calls.append((method, parameters | {"at": request.at}))
        if not self.faults[method]:
            return self._perform(method, parameters)
        fault = self.faults[method].pop(0)
        return fault(lambda: self._perform(method, parameters)) if callable(fault) else fault

    def _perform(self, method, parameters):
        result = True
        if method == "getMe":
            result = {"id": 7001, "is_bot": True, "first_name": "Satchel", "username": "satchel_test_bot"}
            result["can_read_all_group_messages"] = not self.privacy_mode
        elif method == "getChatMember":
            result = {"status": "member", "user": {"id": 7001, "is_bot": True, "first_name": "Satchel"}}
            if int(parameters["chat_id"]) in self.admin_in:
                result |= dict.fromkeys(ADMIN_RIGHTS.split(), False) | {"status": "administrator"}
        elif method == "getUpdates":
            with self._arrived:
                self.pending = [u for u in self.pending if u["update_id"] >= int(parameters.get("offset", 0))]
                self._arrived.wait_for(lambda: self.pending, int(parameters["timeout"]))
                result = self.pending[:100]
        elif method == "getFile":
            if (file_id := parameters["file_id"]) not in self.files:
                return refusal(400, "Bad Request: invalid file_id")
            result = {"file_id": file_id, "file_unique_id": file_id, "file_path": f"files/{file_id}"}
        elif method == "setMessageReaction":
            [reaction] = json.loads(parameters["reaction"])
            if reaction.get("emoji") not in set(ReactionEmoji):
                return refusal(400, "Bad Request: REACTION_INVALID")
            self.reactions[int(parameters["message_id"])] = reaction["emoji"]
        elif method in ("pinChatMessage", "unpinChatMessage"):
            if (chat := int(parameters["chat_id"])) < 0 and chat not in self.admin_in:
                return refusal(400, "Bad Request: not enough rights to manage pinned messages in the chat")
            (self.pinned.add if method == "pinChatMessage" else self.pinned.discard)(int(parameters["message_id"]))
        elif method == "sendDocument":
            name, self.documents[name] = parameters["document"]
            return self._write(parameters | {"text": f"📎 {name}"})
        elif method in ("sendPhoto", "sendVoice", "sendAudio"):
            name, data = parameters[method.removeprefix("send").lower()]
            if len(caption := parameters.get("caption", "")) > 1024:
                return refusal(400, "Bad Request: message caption is too long")
            entities = parameters.get("caption_entities", "[]")
            return self._write(parameters | {"text": caption or f"📎 {name}", "entities": entities}, data)
        elif method == "editMessageMedia":
            media = json.loads(parameters["media"])
            _, data = parameters[media["media"].removeprefix("attach://")]
            if len(media["caption"]) > 1024:
                return refusal(400, "Bad Request: message caption is too long")
            entities = json.dumps(media.get("caption_entities", []))
            return self._write(parameters | {"text": media["caption"], "entities": entities}, data)
        elif method == "sendRichMessage" and not self.knows_rich:
            return refusal(404, "Not Found")
        elif method == "editMessageText" and any(
            old.file for old in self.messages if old.id == int(parameters["message_id"])
        ):
            return refusal(400, "Bad Request: there is no text in the message to edit")
        elif method == "sendRichMessage" or ("rich_message" in parameters and self.knows_rich):
            try:
                text, blocks = read_rich(method, parameters)
            except Malformed as error:
                return refusal(400, f"Bad Request: can't parse rich message: {error}")
            return self._write(parameters | {"text": text}, rich=blocks)
        elif method in ("sendMessage", "editMessageText"):
            return self._write(parameters)
        return 200, {"ok": True, "result": result}

    def _write(self, parameters, file=b"", rich=None):
        text, entities = parameters.get("text", ""), json.loads(parameters.get("entities", "[]"))
        units = len(text.encode("utf-16-le")) // 2
        keyboard = json.loads(parameters.get("reply_markup", "{}")).get("inline_keyboard", [])
        buttons = {button["text"]: button.get("url") or button["callback_data"] for row in keyboard for button in row}
        if not text.strip() or (units > 4096 and not rich):
            return refusal(400, "Bad Request: message is empty or too long")
        if any(entity["offset"] + entity["length"] > units for entity in entities):
            return refusal(400, "Bad Request: can't parse entities")
        if any(len(button.get("callback_data", "").encode()) > 64 for row in keyboard for button in row):
            return refusal(400, "Bad Request: BUTTON_DATA_INVALID")
        message = Message(
            int(parameters.get("message_id", next(self._ids))),
            int(parameters["chat_id"]),
            text,
            entities,
            buttons,
            file,
            int(parameters.get("message_thread_id", 0)) or None,
            rich,
        )
        if message.topic in self.deleted_topics:
            return refusal(400, "Bad Request: message thread not found")
        if "message_id" not in parameters:
            self.messages.append(message)
        elif places := [place for place, old in enumerate(self.messages) if old.id == message.id]:
            message.topic = self.messages[places[0]].topic
            self.messages[places[0]] = message
        else:
            return refusal(400, "Bad Request: message to edit not found")
        chat = {"id": message.chat, "type": "private"}
        return 200, {"ok": True, "result": {"message_id": message.id, "date": int(self.now()), "chat": chat}}
