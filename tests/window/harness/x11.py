# SPDX-License-Identifier: GPL-3.0-or-later
"""The pointer and the list of windows through Xlib, which is much cheaper than a run of xdotool."""

import ctypes
from ctypes import POINTER, byref, c_int, c_long, c_uint, c_ulong, c_void_p

xlib = ctypes.CDLL("libX11.so.6")
xtest = ctypes.CDLL("libXtst.so.6")
xlib.XOpenDisplay.restype = c_void_p
xlib.XDefaultRootWindow.restype = xlib.XInternAtom.restype = c_ulong

# A window may go while it is looked at, and Xlib's own handler would end the tests.
IGNORE_ERRORS = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda display, error: 0)
xlib.XSetErrorHandler(IGNORE_ERRORS)

VIEWABLE = 2
CORE_KEYBOARD = 0x100
REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = 300, 30


class Attributes(ctypes.Structure):
    _fields_ = [("x", c_int), ("y", c_int), ("width", c_int), ("height", c_int), ("border", c_int),
                ("depth", c_int), ("visual", c_void_p), ("root", c_ulong), ("options", c_int * 4),
                ("backing", c_ulong * 2), ("save_under", c_int), ("colormap", c_ulong), ("installed", c_int),
                ("map_state", c_int), ("masks", c_long * 3), ("override", c_int), ("screen", c_void_p)]


class Display:
    def __init__(self, name):
        self.handle = c_void_p(xlib.XOpenDisplay(name.encode()))
        if not self.handle:
            raise RuntimeError(f"cannot open display {name}")

    def close(self):
        xlib.XCloseDisplay(self.handle)

    def move(self, x, y):
        xtest.XTestFakeMotionEvent(self.handle, -1, x, y, c_ulong(0))
        xlib.XSync(self.handle, False)

    def buttons(self, *steps):
        """Each step is (button, down, milliseconds before it). The server keeps the time."""
        for button, down, delay in steps:
            xtest.XTestFakeButtonEvent(self.handle, button, down, c_ulong(delay))
        xlib.XSync(self.handle, False)

    def set_key_repeat(self, on):
        xlib.XkbSetAutoRepeatRate(self.handle, CORE_KEYBOARD, REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)
        (xlib.XAutoRepeatOn if on else xlib.XAutoRepeatOff)(self.handle)
        xlib.XSync(self.handle, False)

    def surfaces(self):
        """(id, x, y, width, height) of each program's window on show, in stacking order."""
        return list(self._surfaces_in(xlib.XDefaultRootWindow(self.handle), 0, 0))

    def is_tooltip(self, window):
        key, tooltip = (xlib.XInternAtom(self.handle, name, False)
                        for name in (b"_NET_WM_WINDOW_TYPE", b"_NET_WM_WINDOW_TYPE_TOOLTIP"))
        types, count = POINTER(c_ulong)(), c_ulong()
        xlib.XGetWindowProperty(self.handle, c_ulong(window), c_ulong(key), c_long(0), c_long(1), False,
                                c_ulong(0), byref(c_ulong()), byref(c_int()), byref(count), byref(c_ulong()),
                                byref(types))
        found = count.value > 0 and types[0] == tooltip
        xlib.XFree(types)
        return found

    def _surfaces_in(self, parent, left, top):
        for window in self._children(parent):
            box = Attributes()
            found = xlib.XGetWindowAttributes(self.handle, c_ulong(window), byref(box))
            if not found or box.map_state != VIEWABLE or (box.width, box.height) == (1, 1):
                continue
            x, y = left + box.x + box.border, top + box.y + box.border
            if self._has_class(window):
                yield window, x, y, box.width, box.height
            else:
                yield from self._surfaces_in(window, x, y)

    def _children(self, window):
        children, count = POINTER(c_ulong)(), c_uint()
        xlib.XQueryTree(self.handle, c_ulong(window), byref(c_ulong()), byref(c_ulong()), byref(children),
                        byref(count))
        found = children[:count.value] if children else []
        xlib.XFree(children)
        return found

    def _has_class(self, window):
        """The window manager's frames have none."""
        names = (c_void_p * 2)()
        found = xlib.XGetClassHint(self.handle, c_ulong(window), names)
        for name in names:
            xlib.XFree(c_void_p(name))
        return bool(found)
