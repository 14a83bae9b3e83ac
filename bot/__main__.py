"""The command line."""

import argparse
import asyncio
import io
import logging
import sys
from importlib.metadata import version
from pathlib import Path

from . import doctor, forget
from .config import SetupError, read_settings
from .store.errors import StoreError
from .store.files import backup
from .terminal import play

NO_TOKEN = """\
No Discord token yet. Make an application at https://discord.com/developers/applications, press Bot > Reset Token,
and put it in a file called .env as DISCORD_TOKEN=... Meanwhile, here is the bot at the terminal.
"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="panicbot",
        description="Stress, panic and conditions for tabletop horror on Discord.",
        epilog="With no command: run if there is a token, else demo and then play.",
    )
    parser.add_argument("--version", action="version", version=f"panicbot {version('panicbot')}")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("run", help="connect to Discord")
    commands.add_parser("demo", help="play a short scene")
    playing = commands.add_parser("play", help="play at the terminal, or from a scene file")
    playing.add_argument("file", nargs="?", metavar="FILE", help="a scene; - is standard input")
    playing.add_argument("--db", type=Path, metavar="PATH", help="keep the game in this database")
    playing.add_argument("--json", action="store_true", help="print one JSON object for each command")
    copying = commands.add_parser("backup", help="copy the database, even while the bot runs")
    copying.add_argument("file", type=Path, metavar="FILE", help="a new file to write")
    forgetting = commands.add_parser("forget", help="erase a person from every server's games, even while the bot runs")
    forgetting.add_argument("user", metavar="USER_ID", help="their Discord id, a long number")
    checking = commands.add_parser("doctor", help="check the settings and the database")
    checking.add_argument(
        "--online",
        nargs="?",
        const=0,
        type=int,
        metavar="CHANNEL_ID",
        help="check the set-up with Discord instead; with a channel's id, also post cards there and delete them",
    )
    return parser


def _dispatch(arguments: argparse.Namespace) -> None:
    """Run the subcommand that was given on the command line."""
    if arguments.command == "demo":
        play.demo()
    elif arguments.command == "play":
        if arguments.file or not sys.stdin.isatty():
            play.scene(arguments.file or "-", arguments.db, arguments.json)
        else:
            play.interactive(arguments.db or read_settings().database, arguments.json)
    elif arguments.command == "backup":
        database = read_settings().database
        backup(database, arguments.file)
        print(f"Copied {database} to {arguments.file}.")
    elif arguments.command == "forget":
        asyncio.run(forget.forget(read_settings().database, arguments.user))
    elif arguments.command == "doctor" and arguments.online is not None:
        from .online import checks  # discord.py takes a while to import.

        sys.exit(0 if asyncio.run(checks.examine(read_settings(), arguments.online or None)) else 1)
    elif arguments.command == "doctor":
        sys.exit(0 if doctor.examine(read_settings()) else 1)
    elif (settings := read_settings()).token or arguments.command == "run":
        from . import client  # discord.py takes a while to import.

        logging.getLogger().setLevel(logging.INFO)
        asyncio.run(client.run(settings))
    else:
        print(NO_TOKEN)
        play.demo()
        if sys.stdin.isatty():
            play.interactive(settings.database, as_json=False)


def main() -> int:
    arguments = _parser().parse_args()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        _dispatch(arguments)
    except (SetupError, StoreError) as error:
        print(error, file=sys.stderr)
        return 1
    except (KeyboardInterrupt, BrokenPipeError):
        pass
    return 0


if __name__ == "__main__":
    sys.exit(main())
