/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "games.h"
#include "record/notation.h"

typedef struct {
    const char *rules, *text;
    const char *printed; /* or, after "!", a part of the error */
} Example;

static const Example examples[] = {
    {"", "red roll", "red roll"},
    {"", " RED\tRoll  3 4 ", "red roll 3 4"},
    {"", "red settlement C3.N", "red settlement b2.se"},
    {"", "blue road c4-w", "blue road c3-e"},
    {"", "red buy Year-Of-Plenty", "red buy year-of-plenty"},
    {"", "red steal blue ore", "red steal blue ore"},
    {"", "red trade blue ore brick ore FOR wool", "red trade blue brick ore ore for wool"},
    {"d12", "red roll 11", "red roll 11"},
    {"port-blockade", "red robber a2-nw", "red robber a2-nw"},
    {"port-blockade", "red robber a2", "red robber a2"},
    {"", "", "!lacks a clan"},
    {"", "green end", "!“green” is not a clan in this game"},
    {"", "red", "!lacks a verb"},
    {"", "red dance", "!“dance” is not a verb"},
    {"", "red ship c3-e", "!needs the rule “ships”"},
    {"", "red end now", "!“now” is not part"},
    {"", "red roll 3", "!second die"},
    {"", "red roll 3 7", "!“7” is not a face"},
    {"", "red roll 0 4", "!“0” is not a face"},
    {"", "red roll 3 4 5", "!“5” is not part"},
    {"d12", "red roll 3 4", "!“4” is not part"},
    {"", "red road c3.n", "!not an edge"},
    {"", "red city z9.n", "!not a corner"},
    {"", "red robber a2-nw", "!not a hex"},
    {"", "red discard any", "!not a resource"},
    {"", "red buy ore", "!not a development card"},
    {"", "red trade blue ore wool", "!lacks “for”"},
    {"", "red trade blue ore for wool for ore", "!“for” is not a resource"},
    {"", "red \xff\n%s", "!“��%s” is not a verb"},
};

static void test_examples(void)
{
    for (const Example *example = examples; example < examples + G_N_ELEMENTS(examples); example++) {
        HxChoices choices = {.n_seats = 4};
        g_autoptr(HxRecord) record = NULL;
        g_autoptr(GError) error = NULL;
        g_autofree char *printed = NULL;
        HxMove move;

        g_assert_true(hx_choices_parse_rules(&choices, example->rules, NULL));
        record = start_game("classic", &choices, 1);
        if (hx_move_parse(hx_record_get_rules(record), example->text, &move, &error)) {
            printed = hx_move_to_string(hx_record_get_rules(record), &move);
            g_assert_cmpstr(printed, ==, example->printed);
        } else if (example->printed[0] != '!' || !strstr(error->message, example->printed + 1)) {
            g_test_fail_printf("%s: %s", example->text, error->message);
        }
    }
}

static void test_long_offers(void)
{
    g_autoptr(HxRecord) record = start_game("classic", &(HxChoices){.n_seats = 4}, 1);
    g_autoptr(GString) text = g_string_new("red trade blue wool for");
    HxMove move;

    for (guint i = 0; i < 200; i++)
        g_string_append(text, " ore");
    g_assert_true(hx_move_parse(hx_record_get_rules(record), text->str, &move, NULL));
    g_assert_cmpuint(move.get[HX_ORE], >, hx_cards_get(hx_record_get_rules(record)->full_bank, HX_ORE));
    for (guint i = 0; i < 57; i++)
        g_string_append(text, " ore");
    g_assert_false(hx_move_parse(hx_record_get_rules(record), text->str, &move, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/notation/examples", test_examples);
    g_test_add_func("/notation/long-offers", test_long_offers);
    return g_test_run();
}
