/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board as pictures to be stacked, so that a move costs only the picture of what is new. Lengths are in
 * hundredths of a hex's side. */
#include "web/phones-private.h"

#include "render/ground.h"
#include "web/images.h"

#include <math.h>

#define MOST_MARKS 6
/* Of a tile's picture, as hx_draw_tile() lays it. */
#define TILE_BOX ((HxBox){-0.833F, -0.962F, 0.833F, 0.962F})

static void add_length(JsonBuilder *json, float length)
{
    json_builder_add_int_value(json, lroundf(100 * length));
}

static void add_box(JsonBuilder *json, HxBox box, HxPoint at)
{
    add_length(json, at.x + box.left);
    add_length(json, at.y + box.top);
    add_length(json, box.right - box.left);
    add_length(json, box.bottom - box.top);
}

static void write_picture(JsonBuilder *json, const char *path, HxBox box, HxPoint at)
{
    json_builder_add_string_value(json_builder_begin_array(json), path);
    add_box(json, box, at);
    json_builder_end_array(json);
}

static void write_figure(HxPhone *self, JsonBuilder *json, HxFigure figure)
{
    HxLook plain = figure.look;
    g_autoptr(GString) bytes = g_string_new(plain.art);

    plain.art = NULL;
    g_string_append_len(bytes, (const char *) &plain, sizeof plain);

    char *path = g_strdup_printf("board/%s.svg", hx_seen_digest(bytes->str, bytes->len).text);

    write_picture(json, path, hx_look_get_box(&figure.look), figure.point);
    g_hash_table_replace(self->looks, path, g_memdup2(&figure.look, sizeof figure.look));
}

HxScene *hx_phone_dup_ground(HxPhone *self)
{
    g_autoptr(HxScene) scene =
        hx_scene_new_for_game(hx_seat_view_get_rules(self->view), hx_seat_view_get_state(self->view));
    HxScene *ground = hx_scene_new(scene->board);

    memcpy(ground->home, scene->home, sizeof ground->home);
    return ground;
}

HxSeen hx_ground_digest(const HxScene *ground)
{
    g_autoptr(GString) text = g_string_new("ground");

    for (guint hex = 0; hex < ground->board->n_hexes; hex++) {
        HxPoint point = hx_scene_get_point(ground, hx_hex_place(hex));

        g_string_append_printf(text, " %ld,%ld,%u,%u", lroundf(100 * point.x), lroundf(100 * point.y),
                               ground->tiles[hex].terrain, ground->home[hex]);
    }
    return hx_seen_digest(text->str, text->len);
}

static void write_ground(HxPhone *self, JsonBuilder *json, const HxScene *scene)
{
    g_autoptr(HxScene) ground = hx_phone_dup_ground(self);
    g_autofree char *path = g_strdup_printf("ground/%s.svg", hx_ground_digest(ground).text);

    hx_json_begin_array(json, "ground");
    write_picture(json, path, hx_ground_get_box(ground), (HxPoint){0, 0});
    for (guint hex = 0; hex < scene->board->n_hexes; hex++) {
        const char *art = hx_scene_get_tile_art(scene, hex);
        g_autofree char *tile = art != NULL ? hx_image_dup_art_path(art, HX_NOBODY) : NULL;

        if (tile != NULL)
            write_picture(json, tile, TILE_BOX, hx_scene_get_point(scene, hx_hex_place(hex)));
    }
    json_builder_end_array(json);
}

static void write_target(HxPhone *self, JsonBuilder *json, const HxScene *scene, const HxPlaceOption *option)
{
    HxFigure halo =
        hx_figure_for_halo(scene, option->place, option->is_loss ? HX_HALO_WARNING : HX_HALO_TARGET);

    halo.look.colour = (guint8) option->colour;
    halo.look.second_colour =
        (guint8) (option->second_colour != HX_NOBODY ? option->second_colour : option->colour);
    write_figure(self, json, halo);
}

/* Shows what confirming would do. */
static void write_choice(HxPhone *self, JsonBuilder *json, const HxScene *scene, const HxPlaceOption *option)
{
    HxPlace place = option->place;

    write_figure(self, json,
                 option->piece ? hx_figure_for_piece_halo(scene, place, option->piece, HX_HALO_SELECTED)
                               : hx_figure_for_halo(scene, place, HX_HALO_SELECTED));
    if (option->piece)
        write_figure(self, json, hx_figure_for_piece(scene, place, option->piece, option->colour));
    else if (option->art != NULL)
        write_figure(self, json, hx_figure_for_art(scene, place, option->art));
}

static void write_halos(HxPhone *self, JsonBuilder *json, const HxScene *scene)
{
    guint n_places;
    const HxPlaceOption *places = hx_move_input_get_places(self->input, &n_places);
    HxPlace marks[MOST_MARKS], marked = hx_move_input_get_marked_place(self->input);
    guint n_marks = hx_log_find_latest_places(hx_seat_view_get_log(self->view),
                                              hx_seat_view_get_position(self->view), marks, MOST_MARKS);

    for (guint i = 0; i < n_marks && n_places == 0; i++) {
        if (hx_scene_has_place(scene, marks[i]))
            write_figure(self, json, hx_figure_for_halo(scene, marks[i], HX_HALO_MARK));
    }
    for (guint i = 0; i < n_places; i++) {
        if (!places[i].is_chosen)
            write_target(self, json, scene, &places[i]);
    }
    if (marked != HX_PLACE_NONE)
        write_figure(self, json, hx_figure_for_halo(scene, marked, HX_HALO_SELECTED));
}

static void write_figures(HxPhone *self, JsonBuilder *json, const HxScene *scene)
{
    g_autoptr(GArray) figures = hx_scene_dup_figures(scene);
    guint n_places, next = 0;
    const HxPlaceOption *places = hx_move_input_get_places(self->input, &n_places);

    g_hash_table_remove_all(self->looks);
    hx_json_begin_array(json, "figures");
    while (next < figures->len && g_array_index(figures, HxFigure, next).look.kind < HX_LOOK_HALO)
        write_figure(self, json, g_array_index(figures, HxFigure, next++));
    write_halos(self, json, scene);
    while (next < figures->len)
        write_figure(self, json, g_array_index(figures, HxFigure, next++));
    for (guint i = 0; i < n_places; i++) {
        if (places[i].is_chosen)
            write_choice(self, json, scene, &places[i]);
    }
    json_builder_end_array(json);
}

static void write_places(HxPhone *self, JsonBuilder *json, const HxScene *scene)
{
    guint n_places;
    const HxPlaceOption *places = hx_move_input_get_places(self->input, &n_places);

    hx_json_begin_array(json, "places");
    for (guint i = 0; i < n_places; i++) {
        const HxPlaceOption *each = &places[i];
        HxPoint point = hx_scene_get_point(scene, each->place);

        json_builder_begin_object(json);
        hx_json_add_number(json, "place", each->place);
        hx_json_add_text(json, "name", each->name);
        hx_json_add_number(json, "x", lroundf(100 * point.x));
        hx_json_add_number(json, "y", lroundf(100 * point.y));
        hx_json_add_number(json, "radius", hx_place_kind(each->place) == HX_PLACE_HEX ? 80 : 24);
        hx_json_add_flag(json, "chosen", each->is_chosen);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

void hx_phone_write_board(HxPhone *self, JsonBuilder *json)
{
    g_autoptr(HxScene) scene =
        hx_scene_new_for_game(hx_seat_view_get_rules(self->view), hx_seat_view_get_state(self->view));
    g_autofree char *water = g_strdup_printf("#%06x", hx_palette_get(HX_STYLE_LIGHT)->water);

    hx_json_begin_object(json, "board");
    hx_json_add_text(json, "water", water);
    hx_json_begin_array(json, "box");
    add_box(json, hx_scene_get_box(scene, NULL), (HxPoint){0, 0});
    json_builder_end_array(json);
    write_ground(self, json, scene);
    write_figures(self, json, scene);
    write_places(self, json, scene);
    json_builder_end_object(json);
}
