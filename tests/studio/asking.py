"""Asking a test's own studio, as its page would."""

import json
import re
import time
from http.client import HTTPConnection


class Tab:
    def __init__(self, address):
        self.host = address.removeprefix("http://")
        self.token = re.search(r'name="token" content="(.*?)"', self.ask("/").data.decode())[1]

    def ask(self, path, method="GET", body=None, headers=()):
        connection = HTTPConnection(self.host, timeout=60)
        connection.request(method, path, body, dict(headers))
        reply = connection.getresponse()
        reply.data = reply.read()
        connection.close()
        return reply

    def post(self, path, **content):
        return self.ask(path, "POST", json.dumps(content), {"X-Makebook-Token": self.token})

    def until(self, path, is_so):
        deadline = time.monotonic() + 90
        while not is_so(state := json.loads(self.ask(path).data)):
            assert time.monotonic() < deadline, state
            time.sleep(0.05)
        return state
