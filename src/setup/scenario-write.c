/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing a scenario file. */
#include "setup/scenario-file.h"

#include "house/house.h"
#include "record/kit-keys.h"
#include "variants/catalogue.h"

/* Lists are gathered in `items`, and left out where empty. */
typedef struct {
    GString *out;
    GPtrArray *items;
} Writer;

#define add_item(writer, ...) g_ptr_array_add((writer)->items, g_strdup_printf(__VA_ARGS__))

static void write_items(const Writer *writer, const char *key)
{
    if (writer->items->len)
        hx_key_write_list(writer->out, key, writer->items);
}

static void write_text(const Writer *writer, const char *key, const char *text)
{
    if (*text)
        hx_key_write_text(writer->out, key, text);
}

static void write_number(const Writer *writer, const char *key, guint number)
{
    if (number)
        hx_key_write_number(writer->out, key, number);
}

static void write_rules(const Writer *writer, HxRuleSet rules, const HxRuleList *written)
{
    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++) {
        if (rules & hx_rule_bit(*mechanic))
            add_item(writer, "%s", (*mechanic)->name);
    }
    for (guint i = 0; written && written->at[i]; i++)
        add_item(writer, "%s", written->at[i]->name);
    write_items(writer, "rules");
}

static HxPlaceName name_place(HxMapPlace place, HxPlaceKind kind)
{
    static const char *const sides[] = {"-ne", "-e", "-se", "-sw", "-w", "-nw"};
    HxPlaceName name;

    g_snprintf(name.text, sizeof name.text, "%c%u%s", 'a' + place.row, place.column + 1U,
               kind == HX_PLACE_EDGE ? sides[place.side % 6] : "");
    return name;
}

static char *dup_hex_text(const HxMapHex *hex)
{
    gboolean blank = hex->terrain == HX_TERRAIN_UNKNOWN;
    GString *text;

    if (hex->role == HX_ROLE_NONE)
        return g_strdup("-");
    if (hex->terrain == HX_SEA)
        return g_strdup(hx_terrain_names[HX_SEA]);

    text = g_string_new(hex->role == HX_ROLE_HOME ? "home " : hex->hidden ? "hidden " : "");
    if (hex->role == HX_ROLE_SHUFFLED && !blank)
        g_string_append(text, "shuffled ");
    g_string_append(text, blank ? "?" : hx_terrain_names[hex->terrain]);
    if (hex->number && hex->terrain != HX_DESERT)
        g_string_append_printf(text, " %u", hex->number);
    return g_string_free(text, FALSE);
}

static void write_rows(const Writer *writer, const HxMap *map)
{
    for (guint row = 0; row < HX_MAX_ROWS; row++) {
        const char key[] = {(char) ('a' + row), '\0'};
        guint length = HX_MAX_COLUMNS;

        while (length > 0 && map->hexes[row][length - 1].role == HX_ROLE_NONE)
            length--;
        for (guint column = 0; column < length; column++)
            g_ptr_array_add(writer->items, dup_hex_text(&map->hexes[row][column]));
        write_items(writer, key);
    }
}

static void write_counts(const Writer *writer, const char *key, const guint8 *counts, guint n_kinds,
                         const char *const *names)
{
    for (guint kind = 0; kind < n_kinds; kind++) {
        if (counts[kind])
            add_item(writer, "%s %u", names[kind], counts[kind]);
    }
    write_items(writer, key);
}

static void write_ports(const Writer *writer, const HxMap *map, gboolean shuffled)
{
    for (const HxMapPort *port = map->ports; port < map->ports + map->n_ports; port++) {
        if (!port->shuffled == !shuffled)
            add_item(writer, "%s %s", hx_resource_names[port->kind],
                     name_place(port->edge, HX_PLACE_EDGE).text);
    }
    write_items(writer, shuffled ? "shuffled-ports" : "ports");
}

static void write_no_start(const Writer *writer, const HxMap *map)
{
    static const char *const corners[] = {"n", "ne", "se", "s", "sw", "nw"};

    for (guint8 row = 0; row < HX_MAX_ROWS; row++) {
        for (guint8 column = 0; column < HX_MAX_COLUMNS; column++) {
            guint barred = map->hexes[row][column].no_start;
            HxPlaceName hex = name_place((HxMapPlace){row, column, 0}, HX_PLACE_HEX);

            if (barred == HX_ALL_CORNERS)
                add_item(writer, "%s", hex.text);
            for (guint i = 0; i < 6 && barred != HX_ALL_CORNERS; i++) {
                if (barred >> i & 1)
                    add_item(writer, "%s.%s", hex.text, corners[i]);
            }
        }
    }
    write_items(writer, "no-start");
}

static void write_map(const Writer *writer, const HxMap *map, guint min_clans)
{
    g_autofree char *group = hx_map_dup_group(min_clans);

    hx_key_write_group(writer->out, group);
    write_rules(writer, map->rules, NULL);
    write_rows(writer, map);
    for (guint hidden = 0; hidden < G_N_ELEMENTS(map->pools); hidden++) {
        const HxPool *pool = &map->pools[hidden];

        write_counts(writer, HX_POOL_TILES_KEY(hidden), pool->tiles, HX_SEA, hx_terrain_names);
        for (guint i = 0; i < pool->n_discs; i++)
            add_item(writer, "%u", pool->discs[i]);
        write_items(writer, HX_POOL_DISCS_KEY(hidden));
    }
    write_ports(writer, map, FALSE);
    write_ports(writer, map, TRUE);
    for (guint i = 0; i < map->n_port_ends; i++)
        add_item(writer, "%s", name_place(map->port_ends[i], HX_PLACE_EDGE).text);
    write_items(writer, "port-ends");
    write_counts(writer, "spare-ports", map->spare_ports, HX_ANY + 1, hx_resource_names);
    write_number(writer, "spare-disc", map->spare_disc);
    write_no_start(writer, map);

    if (map->robber.kind == HX_START_OFF_MAP)
        write_text(writer, "robber", "none");
    else if (map->robber.kind == HX_START_AT_HEX)
        write_text(writer, "robber", name_place(map->robber.hex, HX_PLACE_HEX).text);
    if (map->pirate.kind == HX_START_AT_HEX)
        write_text(writer, "pirate", name_place(map->pirate.hex, HX_PLACE_HEX).text);
}

static gboolean bars_a_start(const HxMap *map)
{
    for (guint row = 0; row < G_N_ELEMENTS(map->hexes); row++) {
        for (guint column = 0; column < G_N_ELEMENTS(map->hexes[row]); column++) {
            if (map->hexes[row][column].no_start)
                return TRUE;
        }
    }
    return FALSE;
}

/* The oldest one that has all of it. */
static guint find_format(const HxScenario *self)
{
    guint format = self->written.at[0] || self->unused.at[0] || !hx_kit_is_usual(&self->kit) ? 2 : 1;
    HxRuleSet rules = self->rules;

    for (guint i = 0; i < self->n_maps; i++) {
        rules |= self->maps[i].rules;
        format = bars_a_start(&self->maps[i]) ? 2 : format;
    }
    for (const HxMechanic *const *each = hx_catalogue; *each; each++) {
        if (rules & hx_rule_bit(*each) || self->target_with[(*each)->id])
            format = MAX(format, (*each)->since_format);
    }
    return format;
}

char *hx_scenario_dup_text(const HxScenario *self)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    const Writer writer = {g_string_new(NULL), items};

    hx_key_write_group(writer.out, HX_SCENARIO_GROUP);
    write_number(&writer, "format", find_format(self));
    write_text(&writer, "ends-with", "End");
    write_text(&writer, "name", self->name);
    write_text(&writer, "description", self->description);
    write_text(&writer, "art", self->art);
    write_number(&writer, "position", self->position);
    write_number(&writer, "minutes", self->built_in ? self->minutes : 0);
    write_number(&writer, "min-players", self->min_players);
    write_number(&writer, "max-players", self->max_players);
    write_number(&writer, "players", self->players ? hx_scenario_get_usual_players(self) : 0);
    write_rules(&writer, self->rules, &self->written);
    write_number(&writer, "target", self->target);
    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++) {
        if (self->target_with[(*mechanic)->id])
            add_item(&writer, "%s %u", (*mechanic)->name, self->target_with[(*mechanic)->id]);
    }
    write_items(&writer, "target-with");
    write_number(&writer, "hand-limit", self->hand_limit);
    hx_kit_write(&self->kit, writer.out);
    write_text(&writer, "centre", self->centre ? hx_centre_names[self->centre] : "");
    write_text(&writer, "disc-order", self->discs ? hx_disc_order_names[self->discs] : "");

    for (guint i = 0; i < self->n_maps; i++)
        write_map(&writer, &self->maps[i], i ? self->maps[i].min_clans : 0);
    for (const HxMechanic *const *rule = self->written.at; *rule; rule++)
        hx_rule_source_write(hx_house_get_source(*rule), writer.out);
    for (const HxMechanic *const *rule = self->unused.at; *rule; rule++) {
        if (!hx_rule_list_find(&self->written, (*rule)->name))
            hx_rule_source_write(hx_house_get_source(*rule), writer.out);
    }
    hx_key_write_group(writer.out, "End");
    return g_string_free(writer.out, FALSE);
}

gboolean hx_scenario_save(const HxScenario *self, const char *path, GError **error)
{
    g_autofree char *text = hx_scenario_dup_text(self);

    return hx_disk_write(path, text, error);
}
