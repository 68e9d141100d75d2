/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* `hexholm-cli simulate`; argv[0] is the command's name. Returns the exit status. */
int hx_cli_simulate(int argc, char **argv);
