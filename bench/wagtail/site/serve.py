"""usage: serve.py SEED PORT

Serves a copy of the folder SEED as `runserver --insecure` would, and prints the port.
Ends when standard input closes, which it does however the parent process ends.
"""
import os
import shutil
import signal
import sys
import tempfile
import threading


def serve(port: int) -> None:
    from django.conf import settings
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.servers.basehttp import run
    from django.core.wsgi import get_wsgi_application

    def announce(bound: int) -> None:
        settings.WAGTAILADMIN_BASE_URL += f":{bound}"
        print(bound, flush=True)

    run("127.0.0.1", port, StaticFilesHandler(get_wsgi_application()), threading=True, on_bind=announce)


def end_with_parent(data: str) -> None:
    while os.read(0, 1024):
        pass
    shutil.rmtree(data, ignore_errors=True)
    os._exit(0)


def main(seed: str, port: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C ends the parent
    with tempfile.TemporaryDirectory(prefix="run-", dir=os.path.dirname(seed)) as data:
        shutil.copytree(seed, data, dirs_exist_ok=True)
        os.environ["DATA"] = data
        threading.Thread(target=end_with_parent, args=(data,), daemon=True).start()
        serve(int(port))


if __name__ == "__main__":
    main(*sys.argv[1:])
