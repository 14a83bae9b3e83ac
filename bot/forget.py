"""`panicbot forget`: erases someone who can no longer use /forget, such as one who has left the server."""

import asyncio
from pathlib import Path

from .config import SetupError
from .rules.core.language import ENGLISH
from .rules.state.words import UserId
from .service.privacy import forget_everywhere, is_discord_user
from .store.database import Database
from .store.errors import CannotSave, StoreError
from .store.files import migration_copies, require_database

# A running bot uses the WAL too, for a moment at a time.
WAL_WAIT_SECONDS = 30


async def forget(path: Path, typed: str) -> None:
    """Erase one Discord user from every server in the database, and print what was done."""
    user = UserId(typed.strip())
    if not is_discord_user(user):
        raise SetupError(f"{typed!r} is not a Discord id; turn on Developer Mode in Discord, and use Copy User ID.")
    require_database(path)
    database = Database(path)
    try:
        await database.open()
        servers = await forget_everywhere(database, user, ENGLISH)
        await asyncio.wait_for(database.empty_wal_when_free(), WAL_WAIT_SECONDS)
    except TimeoutError as error:
        raise StoreError(
            f"The id is erased from the games, but may stand in {path}-wal, which is in use; run this again."
        ) from error
    except CannotSave as error:
        raise StoreError(f"The bot cannot erase just now, because {error}; mend that, and run this again.") from error
    finally:
        await database.close()
    print(
        f"Erased {user} from every server that knew them ({servers} in all)." if servers else f"No game holds {user}."
    )
    print("Backups are not changed.")
    for copy in migration_copies(path):
        print(f"Nor is {copy}, which an upgrade made; delete it once you no longer need it.")
