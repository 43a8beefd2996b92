"""The real `acehigh` command, running as a process of its own on a free loopback port."""

import json
import os
import re
import subprocess
import sys
import urllib.request

TOKEN = "a-token-for-scripts"


class Running:
    def __init__(self, *arguments):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "acehigh_firmware", *map(str, arguments), "--host", "127.0.0.1", "--port", "0"],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"ACEHIGH_GM_TOKEN": TOKEN},
        )
        self.banner = ""
        while "Ctrl+C" not in self.banner:
            line = self.process.stdout.readline()
            assert line, f"It stopped after saying: {self.banner}"
            self.banner += line
        self.url, self.code = re.search(r"(http://\S+)/gm\?code=(\S+)", self.banner).groups()

    def ask(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Authorization": f"Bearer {TOKEN}"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as response:
            return json.load(response)

    def do(self, type, /, **fields):
        return self.ask("/api/commands", {"type": type, **fields})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()
