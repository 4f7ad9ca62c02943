"""Trying a model on what Satchel will ask of it, for the set-up and the doctor."""

import time
from itertools import cycle, islice

from satchel.bot.agent.prompt import LOAD_SKILL, PromptBuilder
from satchel.bot.agent.skills import Skill
from satchel.bot.agent.triggers import Triggers
from satchel.bot.chat.journal import Result, Step, Turn
from satchel.bot.tools.toolbox import Tool
from satchel.common.config.settings import ModelSettings
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import ModelError, Prompt, Said, ToolSchema
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime

MAX_STEPS = 4
DESTINATION = {"type": "object", "properties": {"destination": {"type": "string"}}, "required": ["destination"]}
NEXT_TRAIN = ToolSchema("next_train", "Look up the next train to a destination.", DESTINATION)
TOOL = Tool("trial", NEXT_TRAIN.name, NEXT_TRAIN, writes=False, command=None, only_by=[])
SKILL = Skill(
    name="trains",
    description="When trains leave.",
    body=f"Look trains up with `{NEXT_TRAIN.name}`.",
    tools=(NEXT_TRAIN.name,),
    triggers=Triggers("", ""),
    live_times=False,
    on_sent=frozenset(),
)

GAME_TOKENS = 6500  # a large prompt of a game, with tools loaded and a look-up
SCENE_WORDS = 250
CODE_WORD = "walnut"
# Short, common words: each is one token to any tokenizer, and none can be less.
FILLER = "they walk down that long road past some old trees and look over the dark water while rain comes from the west"


async def try_turn(runtime: Runtime, model: ModelSettings) -> str:
    """A whole turn, in which the prompt changes. Some servers drop the tools, and some refuse the change."""
    say, chat, began = runtime.texts(__file__).plain, ChatModel(runtime, model), time.monotonic()
    persona = "You answer from tools alone. Load the skill that fits, then call its tool."
    question = Said("user", "When is my next train to Hamburg?")
    prompts = PromptBuilder(persona, "en", {SKILL.name: SKILL}, set(), {NEXT_TRAIN.name: TOOL}, [question])
    turn = Turn(id=0, chat=0)
    for _ in range(MAX_STEPS):
        reply = await chat.ask(prompts.build(turn), "check")
        if any(call.name == NEXT_TRAIN.name and call.arguments for call in turn.calls):
            return say("model_works", name=model.name, seconds=f"{time.monotonic() - began:.1f}")
        if not reply.calls:
            break
        texts = ["Loaded." if call.name == LOAD_SKILL else "It leaves at 10:04." for call in reply.calls]
        turn.steps.append(Step(reply=reply, results={n: Result(status="ok", text=t) for n, t in enumerate(texts)}))
        turn.skills.add(SKILL.name)
    raise SetupError(say("model_calls_no_tools", name=model.name))


async def try_long_prompt(runtime: Runtime, model: ModelSettings) -> str:
    """Ollama drops the oldest messages without an error. The server's own count shows it, or else a lost word."""
    say, scene = runtime.texts(__file__).plain, " ".join(islice(cycle(FILLER.split()), SCENE_WORDS))
    talk = [Said("user", f"The code word is {CODE_WORD}. Tell me a story."), Said("assistant", scene)]
    talk += [Said("user", "Go on."), Said("assistant", scene)] * (GAME_TOKENS // SCENE_WORDS - 1)
    talk += [Said("user", "What is the code word from my first message? Answer with that word alone.")]
    try:
        reply = await ChatModel(runtime, model).ask(Prompt("Do as you are asked.", talk), "check")
    except ModelError as error:
        if error.fault not in ("refused", "silent"):
            raise
        raise SetupError(say("model_fails_long_prompt", name=model.name, why=error)) from None
    if CODE_WORD not in reply.text.lower() and (reply.tokens_in or 0) < GAME_TOKENS:
        raise SetupError(say("model_cuts_prompts", name=model.name))
    return say("model_reads_all")
