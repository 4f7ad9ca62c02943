"""All that the model can do while he is stuck. These tools exist in no other turn."""

from satchel.common.models.messages import ToolSchema


def _tool(name: str, description: str, *parameters: str) -> ToolSchema:
    properties = {parameter: {"type": "string"} for parameter in parameters}
    return ToolSchema(name, description, {"type": "object", "properties": properties, "required": list(parameters)})


HINT = _tool("hint", "Give him a hint.", "text")
ASK = _tool("ask_smaller", "Ask him an easier question that is one step on the way. His reply comes to you.", "text")
FIGURE = _tool("show_figure", "Show a small SVG with a viewBox, and one sentence below it.", "svg", "text")
HAND_OVER = _tool("hand_over", "His message is not about the question: have it answered as usual.")
ACTIONS = [HINT, ASK, FIGURE, HAND_OVER]
HELPING = {HINT.name, ASK.name, FIGURE.name}
