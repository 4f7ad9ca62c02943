"""The data folder and its config.yaml: reading, writing, and saying what is wrong."""

import difflib
import os
from pathlib import Path
from typing import Any, get_args, get_origin

import platformdirs
import pydantic_settings
import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from satchel.common.config.settings import Settings, all_settings
from satchel.common.process.errors import SetupError
from satchel.common.storage.files import read_yaml, write_whole

CONFIG = "config.yaml"


def data_path() -> Path:
    return Path(os.environ.get("SATCHEL_HOME") or platformdirs.user_data_dir("satchel")).expanduser()


def data_folder() -> Path:
    home = data_path()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"{home}: cannot be used as the data folder ({error.strerror})") from None
    return home


def read_config(home: Path) -> dict[str, Any]:
    path = home / CONFIG
    if not path.exists():
        return {}
    values = _without_blanks(read_yaml(path))
    if path.stat().st_mode & 0o077 and path.stat().st_uid == os.getuid():
        path.chmod(0o600)  # written by hand, and it holds the secrets
    return values


def write_config(home: Path, values: dict[str, Any]) -> None:
    write_whole(home / CONFIG, yaml.safe_dump(_without_blanks(values), allow_unicode=True, sort_keys=False))


def load_settings(home: Path) -> Settings:
    values = read_config(home)
    # Checked here because BaseSettings would take a key such as `_env_file` for an option of its own.
    faults = [f"{home / CONFIG}: {key}: {_unknown([key])}" for key in values if key not in all_settings().model_fields]
    try:
        settings = all_settings()(**{key: value for key, value in values.items() if key in all_settings().model_fields})
    except ValidationError as error:
        faults += [_explain(fault, home / CONFIG) for fault in error.errors()]
    except pydantic_settings.SettingsError as error:
        faults.append(f"The environment: {error}. Expected JSON, or one variable per key with __ between the levels.")
    if faults:
        raise SetupError("\n".join(faults))
    return settings


def stray_variables() -> list[str]:
    """A sentence for each SATCHEL_ variable that names no setting."""
    paths = {name: name.lower().removeprefix("satchel_").split("__") for name in os.environ if name[:8] == "SATCHEL_"}
    known = {*all_settings().model_fields, "home"}
    return [f"{name}: {_unknown(path[:1])}" for name, path in paths.items() if path[0] not in known]


def expectation(fault: ErrorDetails) -> str:
    """What a value should have been. Never the value itself, which may be a secret."""
    if fault["type"] in ("model_type", "dict_type"):
        return "expected indented `key: value` lines below it"
    return fault["msg"].removeprefix("Value error, ").replace("Input should be", "expected").partition(", unable")[0]


def _explain(fault: ErrorDetails, file: Path) -> str:
    path = [part for part in fault["loc"] if isinstance(part, str) and part != "[key]"]
    variable = "SATCHEL_" + "__".join(path).upper()
    if variable in os.environ:
        source = f"The environment variable {variable}"
    elif any(name.startswith(f"{variable}__") for name in os.environ):
        source = f"{file} with the environment variables {variable}__*"
    else:
        source = str(file)
    if fault["type"] == "extra_forbidden":
        path[-1] = path[-1].partition(":")[0]  # `token:123:abc` without the space is one long key
        return f"{source}: {'.'.join(path)}: {_unknown(path)}"
    return f"{source}: {'.'.join(path)}: {expectation(fault)}"


def _unknown(path: list[str]) -> str:
    section: Any = all_settings()
    for name in path[:-1]:
        # Below a mapping, the name is one that the user chose.
        section = get_args(section)[1] if get_origin(section) is dict else section.model_fields[name].annotation
        section = get_args(section)[0] if get_origin(section) is list else section
    known = list(section.model_fields) if isinstance(section, type) and issubclass(section, BaseModel) else []
    if close := difflib.get_close_matches(path[-1].lower(), known, 1):
        return f"no such setting. Did you mean `{close[0]}`?"
    return f"no such setting. Expected one of: {', '.join(known)}"


def _without_blanks(values: dict[str, Any]) -> dict[str, Any]:
    """A key with nothing after it means the default."""
    kept = {key: _without_blanks(value) if isinstance(value, dict) else value for key, value in values.items()}
    return {key: value for key, value in kept.items() if value not in (None, "", "~", "null", {})}
