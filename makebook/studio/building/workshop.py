"""One book's latest build, and the task that is running for it."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

from makebook.errors import BuildError
from makebook.files.json_data import fingerprint
from makebook.studio.building.offers import Offer, stamp

PATIENCE = 5  # seconds for a cancelled task to tidy up
_DIED = "The work stopped before it was done, perhaps for want of memory. Earlier files are whole."

if sys.platform == "win32":
    _STOP, _APART = signal.CTRL_BREAK_EVENT, subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _STOP, _APART = signal.SIGTERM, 0


class Workshop:
    def __init__(self, folder: Path, spec: Path) -> None:
        self._folder, self._spec = folder, spec.absolute()
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._listener: threading.Thread | None = None
        self._news: dict[str, Any] = {"task": None, "running": False}
        self._built: dict[str, Any] = {}
        self.offers: dict[str, Offer] = {}

    def state(self) -> dict[str, Any]:
        with self._lock:
            files = {
                key: {"name": o.name, "size": o.size, "warnings": o.warnings}
                for key, o in self.offers.items()
                if o.is_there(self._folder)
            }
            built = "book" in files and self._built["summary"] | {
                "files": files,
                "preflight": self._built.get("preflight"),
                "stale": self._is_stale(),
            }
            return self._news | {"built": built or None}

    def build(self) -> None:
        spec = self._spec.parent.resolve() / self._spec.name
        self._start("book", os.path.relpath(spec, self._folder))

    def export(self, form: str) -> None:
        if "edition" not in self.offers:
            raise BuildError("Build the book first: an export is made from the built book.")
        edition = self.offers["edition"].files(self._folder)[0]
        self._start(form, str(edition.relative_to(self._folder)), form)

    def cancel(self) -> None:
        """Returns once the task has ended."""
        with self._lock:
            process, listener = self._process, self._listener
            if not (self._news["running"] and process and listener):
                return
            self._news["cancelled"] = True
        process.send_signal(_STOP)
        listener.join(PATIENCE)
        process.kill()
        listener.join(PATIENCE)

    def _start(self, task: str, *arguments: str) -> None:
        with self._lock:
            if self._news["running"]:
                raise BuildError("This book is being built. Wait for that, or cancel it.")
            # It finds its modules where this process does, and never among the user's files.
            path = os.pathsep.join(map(os.path.abspath, sys.path))
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "makebook.studio.building.task", *arguments],
                cwd=self._folder,
                env=os.environ | {"PYTHONPATH": path},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=None if os.environ.get("MAKEBOOK_TRACEBACK") else subprocess.DEVNULL,
                creationflags=_APART,
            )
            self._news = {"task": task, "running": True}
            self._listener = threading.Thread(
                target=self._listen, args=(self._process,), daemon=True
            )
            self._listener.start()

    def _listen(self, process: "subprocess.Popen[bytes]") -> None:
        with process:
            for line in process.stdout or ():
                if line.startswith(b"{") and line.endswith(b"\n"):  # a kill may cut one short
                    with self._lock:
                        self._take(json.loads(line))
        with self._lock:
            self._news |= {"running": False, "progress": None}
            if process.returncode and not self._news.get("cancelled"):
                self._news.setdefault("problems", [_DIED])

    def _take(self, news: dict[str, Any]) -> None:
        if "built" in news:
            self._built, self.offers = news.pop("built"), {}
        if "preflight" in news:
            self._built["preflight"] = news.pop("preflight")
        self.offers |= {key: Offer(**each) for key, each in news.pop("offers", {}).items()}
        self._news |= news

    def _is_stale(self) -> bool:
        try:
            if fingerprint(self._spec.read_bytes()) != self._built["revision"]:
                return True
        except OSError:
            return True
        return any(stamp(Path(path)) != then for path, then in self._built["inputs"].items())
