/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hand-written positions: what they mean, and how a faulty one is refused. */
#include "games.h"

static const char sample[] =
    "[Game]\nformat=1\nrules=ships;home-islands;island-bonus;port-choice;oasis\ntarget=14\nseed=7\n"
    "[Board]\na=-;forest 6;hills 9;sea;desert\nb=pasture 4;mountains 8;sea;gold 10\n"
    "ports=any a2-nw\nspare-ports=any;ore\nrobber=b1\npirate=\noasis-disc=3\noasis=a5 grain\n"
    "[Player 1]\nname=Ann\nclans=red\n"
    "[Player 2]\nname=Ben\nclans=blue\n"
    "[Clan red]\nsettlements=a2.n\ncities=a2.s\nroads=a2-ne\nships=\nhand=brick 1;ore 3\n"
    "cards=knight 1\nnew-cards=point 1\nknights=2\nhome=a2\nislands=\n"
    "[Turn]\nplayer=1\nstage=build\n"
    "[Awards]\nlongest-route=\nlargest-army=\n";

static HxRecord *parse_edited(const char *before, const char *after, GError **error)
{
    g_autoptr(GString) text = g_string_new(sample);

    g_assert_cmpuint(g_string_replace(text, before, after, 1), ==, 1);
    return parse_text(text->str, error);
}

typedef struct {
    const char *before, *after, *expected;
} Edit;

/* `expected` is a part of the position as it is then written. */
static const Edit meanings[] = {
    {"seed=7", "seed=7", "seed=7\ndeck=knight 11;point 4;road-building 2;year-of-plenty 2;monopoly 2\n"},
    {"seed=7", "seed=7", "points=4\nroute=1\n"},
    {"seed=7", "seed=18446744073709551615", "seed=18446744073709551615\n"},
    {"seed=7", "deck=", "deck=knight 11;"},
    {"seed=7", "deck=knight 0", "deck=knight 0\n"},
    {"seed=7", "deck=monopoly 1", "deck=monopoly 1\n"},
    {"target=14", "target=", "target=10\n"},
    {"target=14", "hand-limit=9", "hand-limit=9\n"},
    {"target=14", "target=4", "stage=over\n"},
    {"target=14", "target=4", "winner=1\n"},
    {"stage=build", "stage=over\nwinner=2", "winner=2\n"},
    {"robber=b1", "", "robber=\n"},
    {"knights=2", "knights=3", "largest-army=red\n"},
    {"largest-army=", "largest-army=blue", "largest-army=\n"},
    {"knights=2", "points=9\nroute=junk", "points=4\nroute=1\n"},
    {"cities=a2.s", "cities=B1.NE;", "cities=a2.s\n"},
    {"home=a2", "home=b2", "home=a2\n"},
    {"gold 10", "gold 10;-;-\nc=-\nd=sea", "b=pasture 4;mountains 8;sea;gold 10\nc=-\nd=sea\n"},
    {"name=Ann", "name = a\\b\\\\c\\s ", "name=a\\\\b\\\\c\\s\n"},
    {";oasis\n", "\n", "a=-;forest 6;hills 9;sea;desert\n"},
};

static void test_meanings(void)
{
    for (const Edit *edit = meanings; edit < meanings + G_N_ELEMENTS(meanings); edit++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(HxRecord) record = parse_edited(edit->before, edit->after, &error);
        g_autofree char *text = NULL;

        g_assert_no_error(error);
        g_assert_cmpstr(hx_record_get_warning(record), ==, NULL);
        text = hx_record_dup_position(record);
        if (!strstr(text, edit->expected))
            g_test_fail_printf("%s gives no %s in %s", edit->after, edit->expected, text);
        assert_round_trip(record);
    }
}

/* `expected` is how the message starts. */
static const Edit faults[] = {
    {"format=1", "", "[Game] format: This is required"},
    {"format=1", "format=3", "[Game] format “3”: The file has a newer format"},
    {"format=1", "format=99999999999999999999999",
     "[Game] format “99999999999999999999999”: The file has a newer"},
    {"format=1", "format=0", "[Game] format “0”"},
    {"[Game]", "[Desktop Entry]", "This is not a Hexholm file"},
    {"ships;", "ships;dragons;", "[Game] rules “dragons”: This rule is unknown"},
    {"ships;", "ships;d12;dice-deck;", "[Game] rules:"},
    {"target=14", "target=12 junk", "[Game] target “12 junk”"},
    {"target=14", "target=2", "[Game] target “2”"},
    {"target=14", "target=200", "[Game] target:"},
    {"seed=7", "seed=-1", "[Game] seed “-1”"},
    {"seed=7", "seed=7\n SEED = 7", "[Game] SEED: This is given twice"},
    {"seed=7", "deck=knight 14", "[Game] deck"},
    {"[Awards]", "[turn]", "[turn]: This is given twice"},
    {"forest 6", "forest 7", "[Board] a “forest 7”"},
    {"forest 6", "jungle 6", "[Board] a “jungle 6”"},
    {"sea;desert", "sea 5;desert", "[Board] a “sea 5”"},
    {"sea;desert", ";desert", "[Board] a “”"},
    {"b=", "c=", "[Board] b: This is required"},
    {"gold 10", "gold 10;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;sea", "[Board] b: The map is too large"},
    {"any a2-nw", "any a2-e", "[Board] ports"},
    {"any a2-nw", "any a2-nw;ore a2-nw", "[Board] ports"},
    {"robber=b1", "robber=z9", "[Board] robber “z9”: The map has no such place"},
    {"robber=b1", "robber=b1;b2", "[Board] robber"},
    {"robber=b1", "robber=a4", "[Board] robber"},
    {"pirate=", "pirate=b1", "[Board] pirate"},
    {"a5 grain", "a2 grain", "[Board] oasis"},
    {"clans=blue", "", "[Player 2] clans: This is required"},
    {"clans=blue", "clans=red", "[Player 2] clans “red”: This is given twice"},
    {"clans=blue", "clans=blue;white", "[Player 2] clans: The number of clans"},
    {"[Player 2]", "[Player 3]", "[Player 2] clans: This is required"},
    {"[Player 2]", "[Player 7]", "[Player 7] clans"},
    {"[Clan red]", "[Clan green]", "[Clan green] "},
    {"roads=a2-ne", "roads=a2-ne;a2-ne", "[Clan red] roads “a2-ne”"},
    {"roads=a2-ne", "roads=a2.n", "[Clan red] roads “a2.n”"},
    {"ships=", "ships=a2-ne", "[Clan red] "},
    {"ships=", "ships=a4-e;a5-w", "[Clan red] ships"},
    {"cities=a2.s", "cities=a2.ne", "[Clan red] "},
    {"ore 3", "ore 20", "[Clan red] hand “ore 20”"},
    {"ore 3", "ore 259", "[Clan red] hand “ore 259”"},
    {"ore 3", "ore -3", "[Clan red] hand “ore -3”"},
    {"ore 3", "any 3", "[Clan red] hand “any 3”"},
    {"ore 3", "ore 3;ore 1", "[Clan red] hand “ore 1”: This is given twice"},
    {"[Turn]", "[Clan blue]\nhand=ore 17\n[Turn]", "[Clan blue] hand"},
    {"knights=2", "knights=14", "[Clan red] "},
    {"player=1", "player=3", "[Turn] player “3”"},
    {"stage=build", "stage=dance", "[Turn] stage “dance”"},
    {"stage=build", "stage=swap", "[Turn] stage"},
    {"stage=build", "stage=build\nowed=dance red 1", "[Turn] owed"},
    {"largest-army=", "largest-army=green", "[Awards] largest-army “green”"},
    {"robber=b1", "robber b1", "Line 11 is neither"},
    {"name=Ann", "name=J\xf6rg", "Line 16 is not UTF-8"},
};

static void test_faults(void)
{
    for (const Edit *edit = faults; edit < faults + G_N_ELEMENTS(faults); edit++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(HxRecord) record = parse_edited(edit->before, edit->after, &error);

        if (record || error->domain != HX_FILE_ERROR || !g_str_has_prefix(error->message, edit->expected)) {
            g_test_message("%s: %s", edit->expected, record ? "was opened" : error->message);
            g_test_fail();
        }
    }
}

static void test_fresh_seed(void)
{
    g_autoptr(HxRecord) first = parse_edited("seed=7", "", NULL);
    g_autoptr(HxRecord) second = parse_edited("seed=7", "", NULL);

    g_assert_cmpuint(hx_record_get_state(first)->seed, !=, hx_record_get_state(second)->seed);
}

static void test_unknown_key(void)
{
    g_autoptr(HxRecord) record = parse_edited("cities=", "citys=", NULL);

    g_assert_cmpstr(hx_record_get_warning(record), ==, "[Clan red] citys: This key is unknown.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/positions/meanings", test_meanings);
    g_test_add_func("/positions/faults", test_faults);
    g_test_add_func("/positions/fresh-seed", test_fresh_seed);
    g_test_add_func("/positions/unknown-key", test_unknown_key);
    return g_test_run();
}
