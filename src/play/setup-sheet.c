/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/setup-sheet.h"

#include "house/house.h"
#include "play/layout-words.h"
#include "play/scenario-scene.h"
#include "render/sheet.h"
#include "variants/catalogue.h"
#include "words/kit-words.h"
#include "words/terms.h"

#include <glib/gi18n.h>

typedef struct {
    int tiles[HX_SEA + 1], discs[13];
} Pile;

typedef struct {
    HxSheet *sheet;
    const HxCatalog *catalog;
    const HxSetup *setup;
    const HxRules *rules;
    const HxMap *map;
    HxScene *scene;
    gboolean is_laid;
    guint8 spare_disc;
    Pile shown, hidden, shuffled;
    gboolean has_gaps; /* which the shuffled pile fills */
} Writer;

static void add_to_pile(Pile *pile, guint terrain, guint number, int count)
{
    if (terrain <= HX_SEA)
        pile->tiles[terrain] += count;
    if (number)
        pile->discs[number] += count;
}

static void add_pool(Pile *pile, const HxPool *pool)
{
    for (guint terrain = 0; terrain < HX_SEA; terrain++)
        add_to_pile(pile, terrain, 0, pool->tiles[terrain]);
    for (guint i = 0; i < pool->n_discs; i++)
        add_to_pile(pile, HX_TERRAIN_UNKNOWN, pool->discs[i], 1);
}

/* Whatever is neither shown nor in the hidden pile is left to shuffle. */
static void sort_pieces(Writer *self)
{
    const HxBoard *board = self->rules->board;

    add_pool(&self->shuffled, &self->map->pools[FALSE]);
    if (hx_setup_get_lot_hexes(self->setup, HX_LOT_HIDDEN, NULL) > 0)
        add_pool(&self->hidden, &self->map->pools[TRUE]);
    for (guint hex = 0; hex < board->n_hexes; hex++) {
        const HxMapHex *drawn = hx_map_hex(self->map, board, hex);
        const HxTile *tile = &self->scene->tiles[hex];

        add_to_pile(drawn->hidden ? &self->hidden : &self->shuffled, drawn->terrain, drawn->number, 1);
        add_to_pile(&self->shuffled, tile->terrain, tile->number, -1);
        add_to_pile(&self->shown, tile->terrain, tile->number, 1);
        self->has_gaps |= !drawn->hidden &&
                          (tile->terrain == HX_TERRAIN_UNKNOWN ||
                           (tile->terrain <= HX_GOLD && !tile->number && !self->rules->traits.has_seasons));
    }
    self->spare_disc = self->map->spare_disc ? self->map->spare_disc : HX_DEFAULT_SPARE_DISC;
    if (self->has_gaps)
        return;
    for (guint number = 0; number < G_N_ELEMENTS(self->shuffled.discs); number++)
        self->spare_disc = self->shuffled.discs[number] > 0 ? number : self->spare_disc;
    self->shuffled = (Pile){0};
}

/* What is the same in every game goes as it is drawn, and so does a home island that is not laid in full. */
static HxLayout complete_layout(const Writer *self, const HxLayout *given)
{
    const HxBoard *board = self->rules->board;
    HxLayout start, layout;

    hx_layout_init(&start, self->setup);
    start = layout = given ? *given : start;
    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words) {
        guint lot = hx_setup_get_lot(self->setup, hex);
        HxMissing missing = hx_layout_get_missing(&start, self->setup, lot);
        gboolean is_drawn = lot >= HX_LOT_HOME ||
                            (lot == HX_LOT_OPEN && hx_setup_get_centre(self->setup) == HX_CENTRE_BALANCED);

        if (is_drawn && (missing.tiles || missing.discs)) {
            layout.terrain[hex] = hx_map_hex(self->map, board, hex)->terrain;
            layout.number[hex] =
                self->rules->traits.has_seasons ? 0 : hx_map_hex(self->map, board, hex)->number;
        }
    }
    return layout;
}

static void build_scene(Writer *self, const HxLayout *given)
{
    HxLayout layout = complete_layout(self, given);
    const guint16 *ends;
    HxState view;

    hx_layout_preview(&layout, self->setup, &view);
    self->scene = hx_scene_new_for_game(self->rules, &view);
    self->scene->has_robber = self->scene->has_pirate = FALSE;
    if (!given)
        hx_scene_mark_ports(self->scene, self->map);
    for (guint home = 0; given && home < hx_setup_count_homes(self->setup); home++)
        for (guint i = 0;
             layout.port_end[home] == HX_NOBODY && i < hx_setup_get_port_ends(self->setup, home, &ends); i++)
            hx_scene_add_badge(self->scene, hx_edge_place(ends[i]), NULL, HX_NOBODY, "3:1");
    hx_scene_mark_no_start(self->scene, self->map);
}

static void say(const Writer *self, HxSheetStyle style, const char *untranslated)
{
    hx_sheet_add_text(self->sheet, style, T_(self->catalog, untranslated));
}

static void say_labelled(const Writer *self, const char *label, const char *details)
{
    g_autofree char *text = hx_term_labelled(self->catalog, T_(self->catalog, label), details);

    hx_sheet_add_text(self->sheet, HX_SHEET_BODY, text);
}

static void write_pile(const Writer *self, const Pile *pile)
{
    HxSheetPiece tiles[HX_SEA + 1], discs[12];
    guint n_discs = 0;

    for (guint8 terrain = 0; terrain <= HX_SEA; terrain++)
        tiles[terrain] =
            (HxSheetPiece){hx_brush_get_art((HxBrush){HX_BRUSH_TERRAIN, terrain}),
                           hx_term_terrain(self->catalog, terrain), MAX(pile->tiles[terrain], 0)};
    for (guint8 number = 2; number <= 12; number++)
        if (hx_is_disc(number))
            discs[n_discs++] = (HxSheetPiece){hx_brush_get_art((HxBrush){HX_BRUSH_DISC, number}), NULL,
                                              MAX(pile->discs[number], 0)};
    hx_sheet_add_pieces(self->sheet, tiles, G_N_ELEMENTS(tiles));
    if (!self->rules->traits.has_seasons)
        hx_sheet_add_pieces(self->sheet, discs, n_discs);
}

static void write_ports(const Writer *self, const guint counts[HX_ANY + 1])
{
    HxSheetPiece ports[HX_ANY + 1];

    for (guint8 kind = 0; kind <= HX_ANY; kind++)
        ports[kind] = (HxSheetPiece){hx_brush_get_art((HxBrush){HX_BRUSH_PORT, kind}), NULL, counts[kind]};
    hx_sheet_add_pieces(self->sheet, ports, G_N_ELEMENTS(ports));
}

static void write_needs(const Writer *self)
{
    guint ports[HX_ANY + 1] = {0};
    Pile all = self->shown;

    for (guint i = 0; i < G_N_ELEMENTS(all.tiles); i++)
        all.tiles[i] += self->hidden.tiles[i] + self->shuffled.tiles[i];
    for (guint i = 0; i < G_N_ELEMENTS(all.discs); i++)
        all.discs[i] += self->hidden.discs[i] + self->shuffled.discs[i];
    for (guint i = 0; i < self->map->n_ports; i++)
        ports[self->map->ports[i].kind]++;
    for (guint home = 0; home < hx_setup_count_homes(self->setup); home++)
        ports[HX_ANY] += hx_setup_get_port_ends(self->setup, home, NULL) > 0;
    say(self, HX_SHEET_HEADING, N_("What You Need"));
    write_pile(self, &all);
    write_ports(self, ports);
}

/* The pieces that rules bring into play later. */
static void write_spares(const Writer *self)
{
    HxRulesSpec spec = hx_rules_get_spec(self->rules);
    guint ports[HX_ANY + 1];

    for (guint kind = 0; kind <= HX_ANY; kind++)
        ports[kind] = hx_map_count_spare_ports(self->map, kind);
    if (hx_rules_spec_has(&spec, &hx_mechanic_port_choice)) {
        say(self, HX_SHEET_LABEL, N_("Spare Ports"));
        write_ports(self, ports);
    }
    if (hx_rules_spec_has(&spec, &hx_mechanic_oasis)) {
        guint8 number = self->spare_disc;

        say(self, HX_SHEET_LABEL, N_("Spare Disc"));
        say(self, HX_SHEET_BODY, N_("For the oasis, unless the pool leaves a disc over."));
        hx_sheet_add_pieces(self->sheet,
                            &(HxSheetPiece){hx_brush_get_art((HxBrush){HX_BRUSH_DISC, number}), NULL, 1}, 1);
    }
}

static void write_spiral(const Writer *self)
{
    g_autoptr(GString) order = g_string_new(NULL);
    const HxBoard *board = self->rules->board;

    for (guint hex = 0; hex < board->n_hexes; hex++)
        if (hx_setup_get_lot(self->setup, hex) == HX_LOT_OPEN && hx_map_hex(self->map, board, hex)->number)
            g_string_append_printf(order, "%u  ", hx_map_hex(self->map, board, hex)->number);
    for (guint i = 0; i < self->map->pools[FALSE].n_discs; i++)
        g_string_append_printf(order, "%u  ", self->map->pools[FALSE].discs[i]);
    say_labelled(self, N_("Discs, in the order of the spiral"), g_strchomp(order->str));
}

static void write_shuffling(const Writer *self)
{
    HxCentre centre = hx_setup_get_centre(self->setup);
    HxDiscOrder order = hx_setup_get_disc_order(self->setup);
    const char *summary = hx_disc_order_get_summary(order, self->catalog);

    say(self, HX_SHEET_LABEL, N_("These go on the hexes that the map leaves open."));
    write_pile(self, &self->shuffled);
    say_labelled(self, N_("Tiles"), hx_centre_get_summary(centre, self->catalog));
    if (self->rules->traits.has_seasons || centre == HX_CENTRE_IN_TURNS || centre == HX_CENTRE_NUMBERLESS ||
        (self->is_laid && centre == HX_CENTRE_MISTY))
        return;
    say_labelled(self, N_("Discs"), summary ? summary : hx_disc_order_get_title(order, self->catalog));
    if (order == HX_DISCS_SPIRAL)
        write_spiral(self);
}

static void write_laying(const Writer *self)
{
    static const Pile empty;
    gboolean shuffles_ports = FALSE;

    for (guint i = 0; i < self->map->n_ports; i++)
        shuffles_ports |= self->map->ports[i].shuffled && !self->is_laid;
    say(self, HX_SHEET_HEADING, N_("Laying the Board"));
    say(self, HX_SHEET_BODY, N_("Lay the tiles, discs and ports that the map shows."));
    if (shuffles_ports)
        say(self, HX_SHEET_BODY, N_("Shuffle the ports that are marked with arrows among their places."));
    if (hx_setup_count_homes(self->setup) > 0)
        say(self, HX_SHEET_BODY, N_("Each clan takes a home island, and may rearrange its tiles and discs."));
    if (self->map->n_port_ends > 0)
        say(self, HX_SHEET_BODY, N_("A home island without a port gets one on a coast that is marked 3:1."));
    if (hx_bits_count(&self->rules->no_start) > 0)
        say(self, HX_SHEET_BODY, N_("No starting settlement goes on a corner that is marked ×."));
    if (self->scene->robber == HX_PLACE_NONE)
        say(self, HX_SHEET_BODY,
            self->map->robber.kind == HX_START_ON_DESERT && self->has_gaps
                ? N_("The robber starts on a desert that lies face up, or else beside the board.")
                : N_("The robber starts beside the board."));
    if (self->has_gaps)
        write_shuffling(self);
    if (memcmp(&self->hidden, &empty, sizeof empty) != 0) {
        say(self, HX_SHEET_LABEL, N_("Shuffle these, and lay them face down on the hidden hexes."));
        write_pile(self, &self->hidden);
    }
}

/* Where it is not the usual one. */
static void write_kit(const Writer *self)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    hx_kit_describe(&self->rules->kit, self->catalog, lines);
    if (lines->len > 0)
        hx_sheet_add_text(self->sheet, HX_SHEET_BODY, lines->str + 1);
}

static void write_rules(const Writer *self)
{
    say(self, HX_SHEET_HEADING, N_("Rules"));
    say(self, HX_SHEET_BODY, N_("The usual rules apply, with these settings and additions."));
    say_labelled(self, N_("Players"), hx_digits(self->rules->n_seats).text);
    say_labelled(self, N_("Points to win"), hx_digits(self->rules->target).text);
    if (!self->rules->traits.has_seasons)
        say_labelled(self, N_("Hand limit"), hx_digits(self->rules->hand_limit).text);
    write_kit(self);
    for (const HxMechanic *const *rule = self->rules->mechanics; *rule; rule++) {
        if ((*rule)->kind == HX_MECHANIC_TABLE)
            continue;
        say(self, HX_SHEET_LABEL, (*rule)->title);
        say(self, HX_SHEET_BODY, (*rule)->runner ? hx_house_get_description(*rule) : (*rule)->summary);
        for (const HxVerb *const *verb = (*rule)->verbs; !(*rule)->runner && verb && *verb; verb++)
            if ((*verb)->help && (*verb)->label)
                say_labelled(self, (*verb)->label, T_(self->catalog, (*verb)->help));
    }
}

GBytes *hx_setup_sheet_render(const HxScenario *scenario, const HxSetup *setup, const HxLayout *layout,
                              const HxCatalog *catalog, GError **error)
{
    const HxRules *rules = hx_setup_get_rules(setup);
    const char *name = scenario->built_in ? T_(catalog, scenario->name) : hx_scenario_get_name(scenario);
    Writer self = {.sheet = hx_sheet_new(name, hx_catalog_is_right_to_left(catalog)),
                   .catalog = catalog,
                   .setup = setup,
                   .rules = rules,
                   .map = hx_scenario_get_map(scenario, rules->n_clans),
                   .is_laid = layout != NULL};

    build_scene(&self, layout);
    sort_pieces(&self);
    hx_sheet_add_text(self.sheet, HX_SHEET_BODY,
                      scenario->built_in ? T_(catalog, scenario->description) : scenario->description);
    hx_sheet_add_scene(self.sheet, self.scene);
    write_needs(&self);
    write_spares(&self);
    write_laying(&self);
    write_rules(&self);
    hx_scene_free(self.scene);
    return hx_sheet_finish(self.sheet, error);
}
