"""A real browser, and a real server for it to visit."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.books import COMMAND, environment

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        assert not os.environ.get("CI"), "CI must install chromium"
        pytest.skip("needs chromium")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield browser
        browser.close()


@contextmanager
def serving(folder, *arguments, **variables):
    """The process and the address of `makebook studio` or `makebook preview`."""
    command = [*COMMAND, *arguments, "--no-browser"]
    options = {
        "cwd": folder,
        "env": environment(**variables),
        "stdout": subprocess.PIPE,
        "text": True,
    }
    with psutil.Popen(command, **options) as server:
        try:
            yield server, re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.terminate()
        assert server.wait(30) == 0
