# SPDX-License-Identifier: GPL-3.0-or-later
"""A move's sound, recorded from a real sound server."""

import array
import cmath

from harness import WindowTest, main, wait_until
from small_game import write_game

RATE = 44100


def strength(samples, hertz):
    return abs(sum(sample * cmath.exp(-2j * cmath.pi * hertz * i / RATE) for i, sample in enumerate(samples)))


class SoundTest(WindowTest):
    def start_recording(self):
        self.desktop.spawn("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                           "-L", "module-null-sink sink_name=null norewinds=1",
                           "-L", "module-native-protocol-unix")
        socket = self.desktop.folder / "pulse/native"
        wait_until(socket.exists, "the sound server")
        self.recording = self.home / "recording"
        with self.recording.open("wb") as file:
            self.desktop.spawn("parec", f"--server=unix:{socket}", "--device=null.monitor", "--channels=1",
                               "--format=float32ne", f"--rate={RATE}", "--latency-msec=50", stdout=file)
        wait_until(lambda: self.recording.stat().st_size, "the recording to begin")

    def sound(self):
        """The recording from its first sound on."""
        data = self.recording.read_bytes()
        samples = array.array("f", data[:len(data) // 4 * 4])
        return samples[next((i for i, sample in enumerate(samples) if sample), len(samples)):]

    def test_the_dice_are_heard(self):
        self.start_recording()
        app = self.launch(write_game(self.home), settings={"tips": False})
        app.wait(app.focused, "the table")
        self.assertFalse(self.sound())
        app.press("r")
        app.wait(lambda: len(self.sound()) > RATE // 2, "half a second of sound")
        sound = self.sound()
        self.assertTrue(0.1 < max(map(abs, sound)) < 0.5, max(map(abs, sound)))
        # The first die's pitch, which a wrong rate or format would move.
        first_strike = sound[:RATE // 30]
        pitch = max(range(200, 2000, 20), key=lambda hertz: strength(first_strike, hertz))
        self.assertAlmostEqual(pitch, 920, delta=20)


if __name__ == "__main__":
    main()
