/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The application: its options, its accelerators and which window opens a file. */
#pragma once

#include <adwaita.h>

AdwApplication *hx_application_new(void);
