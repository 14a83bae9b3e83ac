"""Settings, from the environment or from `.env` in the working folder."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values


class SetupError(Exception):
    """One sentence for whoever starts the bot."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path


def read_settings() -> Settings:
    try:
        values = dotenv_values(".env", encoding="utf-8-sig") | {
            key: value for key, value in os.environ.items() if value
        }
    except UnicodeDecodeError as error:
        raise SetupError("The .env file is not UTF-8; save it again as UTF-8.") from error
    except OSError as error:
        raise SetupError(f"The .env file cannot be read: {error.strerror}.") from error
    token = (values.get("DISCORD_TOKEN") or "").strip()
    return Settings(token, Path(values.get("PANICBOT_DB") or "panicbot.sqlite3").expanduser())
