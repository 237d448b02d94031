"""The command line: starting a command, and ending without a traceback."""

import gc
import io
import os
import sys

from makebook.cli import commands, exports, wording  # noqa: F401 - each adds its commands
from makebook.cli.app import app
from makebook.errors import BuildError, InputError, unexpected
from makebook.installation import PackageInTheWay, check_packages
from makebook.stopping import Stopped, stoppable
from makebook.worker import collect_garbage_seldom


def main() -> None:
    arguments = sys.argv[1:]
    known = {c.callback.__name__ for c in app.registered_commands if c.callback}
    known |= {"-h", "--help", "--version"}
    if arguments and arguments[0] not in known:
        arguments.insert(0, "build")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # some consoles lack most characters
    collect_garbage_seldom()
    try:
        with stoppable():
            check_packages()
            app(arguments, prog_name="makebook")
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except (BuildError, PackageInTheWay) as error:
        sys.exit(str(error))
    except Stopped:
        sys.exit("Interrupted. Earlier files are whole.")
    except Exception as error:
        if os.environ.get("MAKEBOOK_TRACEBACK"):
            raise
        sys.exit(
            f"{unexpected(error)} Earlier files are whole. "
            "Please report this with your spec; MAKEBOOK_TRACEBACK=1 shows the details."
        )
    finally:
        gc.freeze()  # or Python would sweep the whole book once more on its way out
