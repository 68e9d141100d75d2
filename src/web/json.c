/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "web/json.h"

#include "play/pictures.h"
#include "web/images.h"

void hx_json_add_art(JsonBuilder *json, const char *art, guint colour)
{
    g_autofree char *path = art != NULL ? hx_image_dup_art_path(art, colour) : NULL;

    hx_json_add_text(json, "art", path);
}

void hx_json_add_cards(JsonBuilder *json, const char *name, HxCards cards, HxCards missing)
{
    HxPictures pictures = {0};

    if (cards == 0)
        return;
    hx_pictures_add_cards(&pictures, cards, missing);
    hx_json_begin_array(json, name);
    for (const HxPicture *each = pictures.at; each < pictures.at + pictures.n; each++) {
        json_builder_begin_object(json);
        hx_json_add_art(json, each->art, each->colour);
        hx_json_add_text(json, "sign", each->art == NULL ? each->sign : NULL);
        hx_json_add_flag(json, "faded", each->is_faded);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}
