"""Ollama's habit of dropping the oldest messages, without an error, until a prompt fits its context."""

import json
from dataclasses import replace

from tests.support.standins.model import Model


class Ollama(Model):
    def __init__(self, context=4096):
        self.context = context
        super().__init__()

    def answer(self, request):
        body = json.loads(request.body)
        while len(json.dumps(body)) // 4 > self.context and len(body["messages"]) > 2:
            del body["messages"][1]  # the system prompt and the last message always stay
        return super().answer(replace(request, body=json.dumps(body).encode()))
