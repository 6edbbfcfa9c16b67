"""A real bgserver on loopback, and real bgclients in the windows of a private tmux."""

import os
import subprocess
import tempfile
import time

import picture

PATIENCE_S = 20


class Studio:
    def __init__(self, build):
        self.build = os.path.abspath(build)
        self.folder = tempfile.TemporaryDirectory()
        command = [f"{self.build}/bgserver", "--listen", "127.0.0.1:0", "--data", f"{self.folder.name}/data"]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.address = next(line.split()[-1] for line in self.server.stdout if line.startswith("listening on"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.tmux("kill-server", check=False)
        self.server.terminate()
        self.server.wait()
        self.folder.cleanup()

    def tmux(self, *words, check=True):
        command = ["tmux", "-u", "-f", os.devnull, "-S", f"{self.folder.name}/tmux", *words]
        return subprocess.run(command, check=check, capture_output=True, encoding="utf-8").stdout


class Window:
    def __init__(self, studio, name, cols=80, rows=24, settings=()):
        self.studio, self.name, self.cols, self.rows = studio, name, cols, rows
        studio.tmux("new-session", "-d", "-s", name, "-x", str(cols), "-y", str(rows),
                    "env", "-u", "NO_COLOR", "LC_ALL=C.UTF-8", f"XDG_STATE_HOME={studio.folder.name}/{name}",
                    *settings, f"{studio.build}/bgclient", studio.address)
        self.wait_for("name")

    def text(self, *flags):
        return self.studio.tmux("capture-pane", "-p", "-t", f"{self.name}:", *flags)

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE_S
        while text not in self.text():
            if time.monotonic() > deadline:
                raise TimeoutError(f"{text!r} is not on the screen:\n{self.text()}")
            time.sleep(0.02)

    def send(self, keys):
        self.studio.tmux("send-keys", "-t", f"{self.name}:", "-l", keys)

    def enter(self, line, then):
        self.send(line + "\r")
        self.wait_for(then)

    def picture(self, theme=picture.DARK):
        return picture.draw(self.text("-e", "-N"), self.cols, self.rows, theme)
