#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Drive and photograph the window from a shell: drive.py COMMAND [, COMMAND]...

  start [WxH] [lang=de] [dark] [animate] [KEY=VALUE] [FILE]   (re)start; the home folder stays until stop
  click NAME | hover NAME | drag NAME NAME | fill NAME TEXT   NAME is exact, ~PATTERN, or X,Y in a shot
  double NAME | down NAME | up | hold KEY [SECONDS] | keydown KEY | keyup KEY
  wait NAME | gone NAME | key KEY... | type TEXT | choose PATH | size WxH
  shot FILE.png | tree [PATTERN] | focus | unnamed | log | quit | stop

KEY=VALUE is an environment variable if KEY is in capitals, else a setting with a Python value.
The desktop stays up between calls, until stop or a quarter of an hour without one.
"""

import ast
import json
import os
import re
import socket
import sys

os.environ.setdefault("HEXHOLM_TEST_TIMEOUT", "15")
from harness import PROGRAM, App, Desktop  # noqa: E402

SOCKET = PROGRAM.parent / "drive.socket"


def target(word):
    if re.fullmatch(r"\d+,\d+", word):
        return tuple(map(int, word.split(",")))
    return re.compile(word[1:]) if word.startswith("~") else word


def size(word):
    return tuple(map(int, word.split("x")))


class Driver:
    def __init__(self):
        self.desktop = Desktop()
        self.services = len(self.desktop.processes)
        self.app = None

    def start(self, *words):
        self.desktop.end_processes(self.services)
        files, wanted, options = [], (1280, 800), {"env": {}, "settings": {}}
        for word in words:
            key, equals, value = word.partition("=")
            if re.fullmatch(r"\d+x\d+", word):
                wanted = size(word)
            elif word == "dark":
                options["env"]["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark"
            elif word == "animate":
                options["animations"] = True
            elif not equals:
                files.append(os.path.abspath(word))
            elif key == "lang":
                options["language"] = value
            elif key.isupper():
                options["env"][key] = value
            else:
                options["settings"][key] = ast.literal_eval(value)
        self.app = App(self.desktop, *files, size=None, **options)
        self.app.resize(*wanted)
        return f"home {self.app.home}"

    def run(self, command, *words):
        if command == "start":
            return self.start(*words)
        app = self.app
        if app is None:
            raise AssertionError("nothing is running; begin with start")
        return {
            "click": lambda name: app.click(target(name)),
            "double": lambda name: app.double_click(target(name)),
            "down": lambda name: app.pointer_down(target(name)),
            "up": app.pointer_up,
            "hold": lambda key, seconds=1: app.hold(key, float(seconds)),
            "keydown": app.key_down,
            "keyup": app.key_up,
            "hover": lambda name: app.hover(target(name)),
            "drag": lambda source, destination: app.drag(target(source), target(destination)),
            "fill": lambda name, text: app.fill(target(name), text),
            "wait": lambda name: repr(app.find(target(name))),
            "gone": lambda name: app.wait_gone(target(name)),
            "key": app.press,
            "type": app.type,
            "choose": app.choose_file,
            "size": lambda word: app.resize(*size(word)),
            "shot": lambda path: app.screenshot(path) and None,
            "tree": lambda pattern="": "\n".join(filter(re.compile(pattern).search, app.dump().splitlines())),
            "focus": lambda: repr(app.focused()),
            "unnamed": lambda: "\n".join(f"{node} {node.extents}" for node in app.unnamed_controls()),
            "log": lambda: app.log,
            "quit": app.quit,
        }[command](*words)


def serve(listener):
    driver = Driver()
    listener.settimeout(900)
    try:
        while True:
            with listener.accept()[0] as client, client.makefile("rw") as stream:
                folder, words = json.loads(stream.readline())
                if words == ["stop"]:
                    return
                try:
                    os.chdir(folder)
                    json.dump([True, driver.run(*words)], stream)
                except Exception as error:
                    json.dump([False, f"{' '.join(words)}: {type(error).__name__}: {error}"], stream)
    finally:
        SOCKET.unlink(missing_ok=True)
        driver.desktop.close()


def connect():
    client = socket.socket(socket.AF_UNIX)
    if client.connect_ex(str(SOCKET)) != 0:
        SOCKET.unlink(missing_ok=True)
        with socket.create_server(str(SOCKET), family=socket.AF_UNIX) as listener:
            if os.fork() == 0:
                os.setsid()
                for descriptor in range(3):
                    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
                serve(listener)
                sys.exit()
        client.connect(str(SOCKET))
    return client


def main(arguments):
    if not arguments or arguments[0] in ("-h", "--help"):
        sys.exit(__doc__)
    for command in "\0".join(arguments).split("\0,\0"):
        with connect() as client, client.makefile("rw") as stream:
            print(json.dumps([os.getcwd(), command.split("\0")]), file=stream, flush=True)
            reply = stream.read()
        done, text = json.loads(reply) if reply else (command == "stop", "stopped")
        if not done:
            sys.exit(text)
        if text:
            print(text)


if __name__ == "__main__":
    main(sys.argv[1:])
