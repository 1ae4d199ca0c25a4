"""The real command, in real processes."""

import json
import queue
import subprocess
import sys
import threading

COMMAND = [sys.executable, "-m", "p2pfish"]
PATIENCE = 90


def run(*arguments, typed=""):
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8", timeout=PATIENCE
    )
    assert "Traceback" not in result.stderr
    return result


class JsonPlayer:
    """A `--ui json` process. Use it in a `with` block, which ends it."""

    def __init__(self, *arguments):
        pipe = subprocess.PIPE
        command = [*COMMAND, *map(str, arguments), "--ui", "json"]
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8")
        self.seen = []
        self._lines = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(None)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def next(self, *types):
        while line := self._lines.get(timeout=PATIENCE):
            self.seen.append(json.loads(line))
            if self.seen[-1]["type"] in types:
                return self.seen[-1]
        raise AssertionError(f"it ended before {types}: {self.process.stderr.read()}")

    def news(self):
        """All that it has said by now."""
        known = len(self.seen)
        while not self._lines.empty() and (line := self._lines.get()):
            self.seen.append(json.loads(line))
        return self.seen[known:]

    def send(self, move):
        self.process.stdin.write((move if isinstance(move, str) else json.dumps(move)) + "\n")
        self.process.stdin.flush()

    def finish(self):
        """Its exit status and its standard error."""
        status, errors = self.process.wait(PATIENCE), self.process.stderr.read()
        assert "Traceback" not in errors
        return status, errors
