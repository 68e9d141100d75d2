/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whatever opens must save and open again unchanged, and must be playable. */
#include "fuzz.h"
#include "games.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) record = hx_record_parse(bytes, HX_READ_ALL, &error);

    if (!record) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL) && !strchr(error->message, '\n'));
        return 0;
    }
    assert_round_trip(record);
    play_random_moves(record, 12, size);
    assert_round_trip(record);
    return 0;
}
