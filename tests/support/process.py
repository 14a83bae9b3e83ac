"""The real `panicbot` process."""

import os
import subprocess
import sys
from pathlib import Path

PANICBOT = [sys.executable, "-m", "bot"]
LAUNCHER = Path(__file__).with_name("launcher")


def panicbot(*arguments, cwd, stdin=b"", **environment):
    """Run a command that needs no Discord. Should it try to connect, the launcher holds it to 127.0.0.1."""
    env = {key: value for key, value in os.environ.items() if key not in ("DISCORD_TOKEN", "PANICBOT_DB")}
    if not arguments or arguments[0] == "run" or "--online" in arguments:
        paths = filter(None, [str(LAUNCHER), env.get("PYTHONPATH")])
        env |= {"FAKE_DISCORD_URL": "http://127.0.0.1:1", "PYTHONPATH": os.pathsep.join(paths)}
    run = subprocess.run(
        [*PANICBOT, *arguments], cwd=cwd, input=stdin, env=env | environment, capture_output=True, timeout=60
    )
    return run.returncode, run.stdout.decode(), run.stderr.decode()
