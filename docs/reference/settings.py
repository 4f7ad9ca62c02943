"""Prints settings.md from the code: `uv run python docs/reference/settings.py > docs/reference/settings.md`."""

from collections.abc import Iterator
from datetime import time
from typing import get_args

from pydantic import BaseModel

from satchel.common.config.settings import all_settings

HEAD = """\
# Settings

Settings come from `config.yaml` in the data folder. The environment overrides single keys: `telegram.owner_id` is
`SATCHEL_TELEGRAM__OWNER_ID`. The data folder is `SATCHEL_HOME`, or else the user's data folder
(`~/.local/share/satchel` on Linux). Changes take effect at the next start. He can change
[a few settings](his-settings.md) in the chat.

```yaml
language: de
timezone: Europe/Berlin
model:
  base_url: http://127.0.0.1:11434/v1
  name: your-model
quiet_hours:
  end: 6:45
```

The file is UTF-8, at most 256 kB, and is kept at mode 600 because it holds the secrets. A key with no value means
the default. An unknown or doubled key stops the start with a message that names it. `satchel setup` rewrites the
file, which keeps its values and drops its comments.

`fallback` takes the same keys as `model`, and is asked when that fails.

| Key | Default | Meaning |
|---|---|---|"""


def rows(section: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for name, field in section.model_fields.items():
        default = field.get_default(call_default_factory=True)
        if isinstance(default, BaseModel):
            yield from rows(type(default), f"{prefix}{name}.") if name != "fallback" else ()
        elif entries := [kind for kind in get_args(field.annotation) if hasattr(kind, "model_fields")]:
            yield from rows(entries[0], f"{prefix}{name}{'.NAME' if default == {} else '[]'}.")
        else:
            default = None if field.is_required() or default in ("", [], {}) else default
            shown = f"{default:%H:%M}" if isinstance(default, time) else str(default)
            shown = f"[{', '.join(default)}]" if isinstance(default, list) else shown
            shown = shown.lower() if isinstance(default, bool) else shown
            yield f"| `{prefix}{name}` | {'' if default is None else f'`{shown}`'} | {field.description} |"


print(HEAD, *rows(all_settings()), sep="\n")
