# SPDX-License-Identifier: GPL-3.0-or-later
"""A private desktop: X server, window manager, session bus, accessibility bus and home folder."""

import ctypes
import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import dbus

from .x11 import Display

# Generous, because a wait ends as soon as its condition holds.
TIMEOUT = float(os.environ.get("HEXHOLM_TEST_TIMEOUT", "30"))

# A bus that starts no services, so that no portal or settings daemon of the host joins in.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:tmpdir={folder}</listen>{services}
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
<limit name="max_replies_per_connection">50000</limit></busconfig>"""

OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/>
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard></openbox_config>"""


def wait_until(condition, what="a condition", timeout=None):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + (timeout or TIMEOUT)
    pause = 0.01
    while True:
        start = time.monotonic()
        value = condition()
        if value:
            return value
        if start > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        # A costly look is repeated less often, which leaves the processor to the program.
        time.sleep(max(pause, min(time.monotonic() - start, 0.5)))
        pause = min(pause * 1.5, 0.3)


def find_daemon(name):
    return shutil.which(name, path="/usr/libexec:/usr/lib:/usr/lib/at-spi2-core") or name


def die_with_parent():
    pr_set_pdeathsig = 1
    ctypes.CDLL(None).prctl(pr_set_pdeathsig, signal.SIGTERM)


def end(process):
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    if process.stdout:
        process.stdout.close()


class Desktop:
    def __init__(self, screen=(1920, 1200), services=False, a11y_launcher=False):
        """With `services`, the session bus starts the host's services, such as portals, on demand.
        With `a11y_launcher`, it has the accessibility service that Orca asks for."""
        self.folder = Path(tempfile.mkdtemp(prefix="hexholm-"))
        self.processes = []
        self.display = None
        kept = ("PATH", "G_SLICE", "UBSAN_OPTIONS", "GSETTINGS_SCHEMA_DIR", "FLATPAK_USER_DIR")
        self.env = {name: os.environ[name] for name in kept if name in os.environ}
        self.env.update(HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), LC_ALL="C.UTF-8",
                        GDK_BACKEND="x11", GSK_RENDERER="cairo", GDK_DEBUG="gl-disable", GDK_DISABLE="gl",
                        GIO_USE_VFS="local", XDG_CACHE_HOME=str(self.folder / "cache"),
                        ASAN_OPTIONS="detect_leaks=0")
        try:
            self._start(screen, services, a11y_launcher)
        except BaseException:
            self.close()
            raise

    def _start(self, screen, services, a11y_launcher):
        # -r: a held key must not repeat while a busy machine is slow to release it.
        number = self._serve("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r",
                             "-screen", "0", f"{screen[0]}x{screen[1]}x24")
        self.env["DISPLAY"] = f":{number}"
        self.display = Display(self.env["DISPLAY"])
        # Only Alt+F4 is bound, so that clicks and keys go straight to the program.
        (self.folder / "openbox.xml").write_text(OPENBOX_CONFIG)
        self.spawn("openbox", "--sm-disable", "--config-file", self.folder / "openbox.xml",
                   "--startup", f"touch {self.folder}/ready")
        # Without a compositor, popovers stand in black boxes.
        if shutil.which("xcompmgr"):
            self.spawn("xcompmgr", "-n")

        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._serve_bus(
            "session", "<standard_session_servicedirs/>" if services else "")
        self._connect_to_a11y_bus(services, a11y_launcher)
        wait_until((self.folder / "ready").exists, "the window manager")

    def _connect_to_a11y_bus(self, services, a11y_launcher):
        registry = "org.a11y.atspi.Registry"
        if services or a11y_launcher:
            session = dbus.bus.BusConnection(self.env["DBUS_SESSION_BUS_ADDRESS"])
            if a11y_launcher:
                self.spawn(find_daemon("at-spi-bus-launcher"), "--launch-immediately",
                           env={**self.env, "GSETTINGS_BACKEND": "memory"})
                wait_until(lambda: session.name_has_owner("org.a11y.Bus"), "the accessibility service")
            address = session.call_blocking("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                                            "", ())
            session.close()
        else:
            address = self._serve_bus("a11y", "")
        self.env["AT_SPI_BUS_ADDRESS"] = str(address)
        self.a11y_bus = dbus.bus.BusConnection(address)
        self.a11y_bus.set_exit_on_disconnect(False)
        self.spawn(find_daemon("at-spi2-registryd"))
        wait_until(lambda: self.a11y_bus.name_has_owner(registry), "the AT-SPI registry")

    def _serve_bus(self, name, services):
        config = self.folder / f"{name}.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder, services=services))
        return self._serve("dbus-daemon", f"--config-file={config}", "--print-address")

    def _serve(self, *command):
        """Start a server that prints its address once it is ready."""
        address = self.spawn(*command, stdout=subprocess.PIPE).stdout.readline().decode().strip()
        if not address:
            raise RuntimeError(f"{command[0]} did not start")
        return address

    def spawn(self, *command, env=None, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd=None):
        process = subprocess.Popen(command, env=env or self.env, stdin=subprocess.DEVNULL, stdout=stdout,
                                   stderr=stderr, cwd=cwd, preexec_fn=die_with_parent)
        self.processes.append(process)
        return process

    def xdotool(self, *arguments, check=True):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=check, text=True,
                              capture_output=True, timeout=TIMEOUT).stdout

    def close_window(self, window):
        self.xdotool("windowactivate", "--sync", window, "key", "alt+F4")

    def end_processes(self, first):
        while len(self.processes) > first:
            end(self.processes.pop())

    def close(self):
        if self.display:
            self.display.close()
            self.display = None
        self.end_processes(0)
        shutil.rmtree(self.folder, ignore_errors=True)
