"""At the terminal, an attachment is a file on disk."""

import itertools
import os
from pathlib import Path

from ..cards.core.card import Attachment
from ..rules.core.options import Upload
from ..rules.core.refusal import Refusal


def read_upload(typed: str, most_bytes: int) -> Upload:
    # A file dragged into a terminal arrives in quotes.
    path = Path(typed.strip("'\""))
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(min(most_bytes, os.fstat(file.fileno()).st_size or most_bytes) + 1)
    except (OSError, RuntimeError) as error:
        raise Refusal(f"“{typed}” cannot be read. Check the path.") from error
    return Upload(path.name, len(data), data)


def save_export(attachment: Attachment) -> str:
    """Writes it to the working folder, never over another file, and says where."""
    wanted = Path(attachment.name)
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in itertools.count(2))
    path = next(path for path in itertools.chain([wanted], numbered) if not path.exists())
    try:
        path.write_text(attachment.text, "utf-8")
    except OSError as error:
        return f"{path} could not be written: {error.strerror}."
    return f"Saved as {path}"
