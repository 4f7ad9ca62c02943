"""One request to an OpenAI-compatible server for speech, a transcript or a picture."""

from typing import Any

from pydantic import SecretStr

from satchel.common.models.messages import Fault, ModelError
from satchel.common.process.http import Http, NoAnswer, NotSent, TooLarge

FAULTS: dict[int, Fault] = {401: "key", 402: "credit", 404: "unknown_model", 429: "busy"}


async def ask(http: Http, method: str, url: str, key: SecretStr | None, **request: Any) -> bytes:
    """The body of a reply that says 200. `request` takes the arguments of `Http.fetch`."""
    headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
    try:
        response = await http.fetch(method, url, headers=headers, **request)
    except TooLarge as error:
        raise ModelError("refused", f"the reply has {error}") from None
    except NoAnswer as error:
        fault: Fault = "busy" if isinstance(error, NotSent) else "silent"
        raise ModelError(fault, f"the server did not answer: {error}") from None
    if response.status != 200:
        fault = FAULTS.get(response.status, "busy" if response.status >= 500 else "refused")
        raise ModelError(fault, f"the server answered with status {response.status}")
    return response.body
