"""Starts the rote binary that lies beside this file."""

import os
import shutil
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path

EXE = ".exe" if sys.platform == "win32" else ""


def node_variable() -> dict[str, str]:
    """Offers rote the Node.js in Playwright's wheel, if the machine has none.

    The driver in that wheel is no use: it is not the release on npm that rote pins.
    """
    if shutil.which("node"):
        return {}
    try:
        node = Path(str(metadata.distribution("playwright").locate_file(f"playwright/driver/node{EXE}")))
    except metadata.PackageNotFoundError:
        return {}
    return {"PLAYWRIGHT_NODEJS_PATH": str(node)} if node.is_file() else {}


def main() -> None:
    command = [str(Path(__file__).with_name(f"rote{EXE}")), *sys.argv[1:]]
    environment = {**node_variable(), **os.environ}
    if sys.platform == "win32":
        # Windows has no exec. Ctrl-C reaches rote from the console, and rote needs time to save its traces.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(subprocess.call(command, env=environment))
    else:
        # Python ignores SIGPIPE, and rote would inherit that.
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.execve(command[0], command, environment)


if __name__ == "__main__":
    main()
