/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "table-support.h"

#include "play/verbs.h"

static void notice_cb(GObject *input, const char *text)
{
    g_object_set_data(input, "notice", (gpointer) g_intern_string(text));
}

const char *take_notice(HxMoveInput *input)
{
    const char *text = g_object_steal_data(G_OBJECT(input), "notice");

    return text != NULL ? text : "";
}

Table sit_down(HxRecord *record)
{
    Table table = {.game = hx_game_new(record)};

    table.hot_seat = hx_hot_seat_new(table.game, hx_catalog_find("en"));
    table.input = hx_move_input_new_for_screen(table.hot_seat);
    table.view = hx_hot_seat_get_view(table.hot_seat);
    g_signal_connect(table.input, "notice", G_CALLBACK(notice_cb), NULL);
    return table;
}

Table sit_down_at(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *file = g_strconcat(name, ".hexholm", NULL);
    HxRecord *record = hx_record_load(g_test_get_filename(G_TEST_DIST, "play", "positions", file, NULL),
                                      HX_READ_ALL, &error);

    g_assert_no_error(error);

    Table table = sit_down(record);

    hx_move_input_cancel(table.input);
    return table;
}

void table_clear(Table *table)
{
    g_assert_finalize_object(table->input);
    g_assert_finalize_object(table->hot_seat);
    g_assert_finalize_object(table->game);
}

void find_catalogs(void)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_BUILT, "..", "po", NULL);

    hx_catalog_set_folder(folder);
}

/* Of HxOptionGroup. */
static GPtrArray *dup_groups(HxMoveInput *input)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func(g_object_unref);
    GListModel *panel = hx_move_input_get_panel(input);

    for (guint i = 0; i < g_list_model_get_n_items(panel); i++)
        g_ptr_array_add(groups, g_list_model_get_item(panel, i));
    for (guint i = 0; i < 2 * HX_N_OPTION_GROUPS; i++)
        g_ptr_array_add(groups, g_object_ref(hx_move_input_get_options(input, i / 2, i % 2)));
    return groups;
}

static HxOption *find_by(HxMoveInput *input, gboolean (*test)(const HxOptionLook *, const char *),
                         const char *text)
{
    g_autoptr(GPtrArray) groups = dup_groups(input);
    HxOption *option;

    for (guint i = 0; i < groups->len; i++) {
        for (guint j = 0; (option = hx_option_group_get(groups->pdata[i], j)) != NULL; j++) {
            if (test(hx_option_get_look(option), text))
                return option;
        }
    }
    return NULL;
}

static gboolean is_named(const HxOptionLook *look, const char *name)
{
    return g_str_has_prefix(look->name, name);
}

static gboolean is_possible_and_named(const HxOptionLook *look, const char *name)
{
    return look->possible && is_named(look, name);
}

static gboolean is_unchosen_with_id(const HxOptionLook *look, const char *part)
{
    return look->possible && !look->chosen && strstr(look->id, part) != NULL;
}

HxOption *find(HxMoveInput *input, const char *name)
{
    return find_by(input, is_named, name);
}

static void activate(HxMoveInput *input, HxOption *option, const char *what)
{
    if (option == NULL)
        g_error("Nothing offers “%s” in\n%s", what, describe(input));
    /* A phone knows it only by its id. */
    g_assert_true(hx_move_input_find_option(input, hx_option_get_look(option)->id) == option);
    hx_option_activate(option);
}

void press(HxMoveInput *input, const char *name)
{
    activate(input, find_by(input, is_possible_and_named, name), name);
}

void press_place(HxMoveInput *input, const char *place)
{
    HxPlace parsed = hx_place_parse(hx_seat_view_get_rules(hx_move_input_get_view(input))->board, place);

    g_assert_cmpuint(parsed, !=, HX_PLACE_NONE);
    hx_move_input_press_place(input, parsed);
}

static const char *or_empty(const char *text)
{
    return text != NULL ? text : "";
}

static void describe_group(HxOptionGroup *group, GString *text)
{
    const HxHeading *heading = hx_option_group_get_heading(group);
    HxOption *option;

    g_string_append_printf(text, "[%s|%s|%s|%s|%s]\n", or_empty(heading->title),
                           or_empty(heading->cards_name), or_empty(heading->aside), or_empty(heading->note),
                           or_empty(heading->art));
    for (guint i = 0; (option = hx_option_group_get(group, i)) != NULL; i++) {
        const HxOptionLook *look = hx_option_get_look(option);

        g_string_append_printf(text, "  %s|%s|%s|%s|%s|%s|%s|%u %d %d %" G_GINT64_MODIFIER "x\n", look->name,
                               or_empty(look->label), or_empty(look->detail), or_empty(look->badge),
                               or_empty(look->help), or_empty(look->art), look->id, look->tone,
                               look->possible, look->chosen, look->missing);
    }
}

char *describe(HxMoveInput *input)
{
    g_autoptr(GPtrArray) groups = dup_groups(input);
    const HxPrompt *prompt = hx_move_input_get_prompt(input);
    GString *text = g_string_new(NULL);
    guint n_places;
    const HxPlaceOption *places = hx_move_input_get_places(input, &n_places);

    g_string_printf(text, "%s\n%s\n", prompt->prompt, or_empty(prompt->detail));
    g_ptr_array_foreach(groups, (GFunc) describe_group, text);
    for (guint i = 0; i < n_places; i++)
        g_string_append_printf(text, "%x %s\n", places[i].place, places[i].help);
    return g_string_free(text, FALSE);
}

gboolean shows(HxMoveInput *input, const char *text)
{
    g_autofree char *all = describe(input);

    return strstr(all, text) != NULL;
}

static void press_labelled(HxMoveInput *input, const char *label, const char *details)
{
    g_autofree char *name = g_strconcat(label, ": ", details, NULL);

    press(input, name);
}

static void perform_picks(HxMoveInput *input, const HxMove *move)
{
    press_labelled(input, move->verb->label, hx_term_resource(hx_catalog_find("en"), move->arg[0]));
    while (!hx_option_get_look(find(input, "Confirm"))->possible)
        press_labelled(input, move->verb->label, "");
    press(input, "Confirm");
}

/* Presses what leads to the move, up to its last choice. */
static void begin(HxMoveInput *input, const HxMove *move)
{
    HxSeatView *view = hx_move_input_get_view(input);
    const HxRules *rules = hx_seat_view_get_rules(view);
    const HxVerb *verb = move->verb;

    if (hx_seat_view_get_state(view)->n_owed == 0)
        hx_move_input_choose(input, verb, hx_verb_is_exchange(verb) ? HX_NOBODY : move->clan);
    if (verb == &hx_verb_bank && rules->traits.player_trade) {
        press_labelled(input, "You give", hx_term_resource(hx_catalog_find("en"), move->arg[0]));
        press_labelled(input, "You get", hx_term_resource(hx_catalog_find("en"), move->arg[1]));
        press(input, "Trade with the bank");
    } else if (hx_verb_is_exchange(verb)) {
        hx_option_activate(hx_option_group_get(
            hx_move_input_get_options(input, HX_OPTIONS_RESOURCES, move->clan / rules->n_seats),
            move->arg[0]));
    }
    for (guint i = 0; i < G_N_ELEMENTS(move->arg); i++) {
        if (verb->args[i] == HX_ARG_PLACE)
            hx_move_input_press_place(input, move->arg[i]);
    }
}

void perform(HxMoveInput *input, const HxMove *move)
{
    HxSeatView *view = hx_move_input_get_view(input);
    guint length = hx_seat_view_get_length(view);
    g_autofree char *id =
        g_strdup_printf(":%s:%u:%u:%u:", move->verb->name, move->clan, move->arg[0], move->arg[1]);

    while (hx_move_input_cancel(input))
        continue;
    if (hx_move_input_get_hot_seat(input) != NULL)
        hx_hot_seat_uncover_cards(hx_move_input_get_hot_seat(input));
    if (find(input, "Confirm") != NULL)
        perform_picks(input, move);
    else if (move->verb == &hx_verb_pass)
        press(input, "Pass");
    else if (move->verb == &hx_verb_roll && find(input, "Roll for Me") != NULL)
        press(input, "Roll for Me");
    else
        begin(input, move);
    if (hx_verb_has_two_choices(move->verb) && !hx_verb_is_exchange(move->verb)) {
        g_autofree char *first = g_strdup_printf(":%s:%u:%u:0:", move->verb->name, move->clan, move->arg[0]);

        activate(input, find_by(input, is_unchosen_with_id, first), first);
    }
    /* A choice, a confirmation, and the question about a last building. */
    for (guint i = 0; i < 3 && hx_seat_view_get_length(view) == length; i++)
        activate(input, find_by(input, is_unchosen_with_id, id), id);
    g_assert_cmpuint(hx_seat_view_get_length(view), >, length);
}
