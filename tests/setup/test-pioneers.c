/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Importing the maps of Pioneers. */
#include "setup/pioneers.h"

#include <string.h>

#define SETTINGS                                                                                   \
    "title Cove\nnum-players 2\nvictory-points 6\nnum-roads 15\nnum-settlements 5\nnum-cities 4\n" \
    "resource-count 19\ndevelop-soldier 3\ndomestic-trade\nchits 5, 9,6,4\n"
#define MAP "map\n-,h0,t1,s,f6\nsw0,p2,f4,sR,t8\n-,m5,d3+,s,g10\n.\n"

/* The changes and then the scenario's text, or the error, must match the pattern. */
static void expect(const char *text, const char *pattern)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(HxScenario) scenario = hx_pioneers_import(contents, lines, &error);
    g_autofree char *result = NULL;

    g_ptr_array_add(lines,
                    scenario ? hx_scenario_dup_text(scenario) : g_strconcat("error: ", error->message, NULL));
    g_ptr_array_add(lines, NULL);
    result = g_strjoinv("\n", (GStrv) lines->pdata);
    if (!g_pattern_match_simple(pattern, result))
        g_error("%s\ndoes not give %s but:\n%s", text, pattern, result);
}

static void test_map(void)
{
    /* Deserts are skipped, gaps work, and the chits start again. */
    expect(SETTINGS MAP,
           "[Scenario]*a=-;hills 5;forest 9;sea;fields 9\nb=sea;pasture 6;fields 4;sea;forest 6\n"
           "c=-;mountains 5;desert;sea;gold 4\nports=wool b2-w\nrobber=c3\n\n[End]*");
    expect(SETTINGS "map\nh0,s1,t2\np3,f4,m5\n.\n", "*a=hills 5;sea;forest 6\n*");
    expect(SETTINGS "map\nh0,t1,p2\nf3,s?2,m4\n-,h5,t6\n.\n", "*ports=any a2-se\n*");
    expect(SETTINGS MAP "nosetup 1 0 0\nnosetup 1 0 3\nnosetup 40 0 0\n", "*no-start=a2.ne;a2.sw\n*");
    expect(
        SETTINGS "random-terrain\n" MAP,
        "The order of the discs*c=-;shuffled mountains 5;desert;sea;shuffled gold 4\nshuffled-ports=wool b2-w\n*");
    expect(SETTINGS "map\n----------------------------h0t1p2\n----------------------------f3m4h5\n.\n",
           "*\na=hills 5;*");
}

static void test_settings(void)
{
    expect(
        SETTINGS "num-ships 20\nuse-pirate\nstrict-trade\ndevelop-chapel 1\ndevelop-market 2\n"
                 "island-discovery-bonus 1,3\ndesc One\ndesc two\n" MAP,
        "[Scenario]*description=One two\n*rules=ships;island-bonus;trade-first\ntarget=6\n*pieces=ship 20\n"
        "bank-size=19\nfull-deck=knight 3;point 3\nisland-points=1;3\n*pirate=b4\n*");
    expect(SETTINGS "num-ships 15\n" MAP, "*rules=ships;no-pirate\n*");
    expect("title A\nnum-players 2\nnum-roads 1\nnum-settlements 3\nchits 5\n" MAP,
           "*rules=no-player-trade\n*");
    expect("\xef\xbb\xbf" SETTINGS "\r\n  title\tCaf\xc3\xa9 \r\n" MAP, "*name=Café\n*");
    expect(SETTINGS "title Caf\xe9\n" MAP, "*name=Café\n*");
}

static void test_changes(void)
{
    expect(SETTINGS "num-bridges 2\nnum-city-walls 1\nsevens-rule 2\nuse-pirate\n" MAP,
           "Bridges*\nCity walls*\nThe sevens rule*\nThe pirate is dropped*\n[Scenario]*");
    expect(SETTINGS "num-ships 9\nisland-discovery-bonus -1,9\n" MAP,
           "*from 9 to 5*negative*island-points=0;5\n*");
    expect(SETTINGS "island-discovery-bonus 2\n" MAP, "The island bonus is dropped*");
    expect(SETTINGS "num-roads 70\nvictory-points 99\n" MAP,
           "*num-roads*from 70 to 60*victory-points*from 99*");
    expect(SETTINGS "num-players 8\nmap\nh0h1h2h3h4h5\nt6t7t8t9t10t11\n.\n", "*num-players*from 8 to 6*");
    expect(SETTINGS "map\nh0,t1,p2\nf3,M4,h5,t6\n.\n", "Line 13, “f3,M4,h5,t6”: *left out.\n[Scenario]*");
    expect(SETTINGS "develop-soldier 200\n" MAP, "The deck is cut*full-deck=knight 99\n*");
    expect(SETTINGS "map\nsw3,h0,t1,p2\nsm1,f3,m4,h5\n.\n",
           "The port at a1*no land.\nThe port at b1*gold port.\n*");
}

static void test_refusals(void)
{
    g_autoptr(GString) large = g_string_new(SETTINGS "map\n");

    expect("", "error: *empty*");
    expect(SETTINGS "Title B\n" MAP, "error: Line 11, “Title B”: *keyword.");
    expect(SETTINGS "num-roads many\n" MAP, "error: Line 11*not understood.");
    expect(SETTINGS "nosetup 1 1 1\n" MAP, "error: *after the map.");
    expect(SETTINGS, "error: *“map”.");
    expect("chits 5\n" MAP, "error: *“title”.");
    expect(SETTINGS "map\nh0,t1,p2\n", "error: *cut off*");
    expect(SETTINGS "map\nh0,t\n.\n", "error: Line 12*sequence number.");
    expect(SETTINGS "map\nh0,t1,p1,f9\n.\n", "error: Two hexes*1.");
    expect(SETTINGS "map\nh0,t1,p2,d3\n.\n", "error: *more discs*");
    expect(SETTINGS "map\nh0,sw7\n.\n", "error: *direction*");
    expect(SETTINGS "chits 5,7\n" MAP, "error: *no disc*7.");
    expect(SETTINGS "num-settlements 0\n" MAP, "error: *lobby*");
    for (guint hex = 0; hex < 161; hex++)
        g_string_append_printf(large, "h%u%s", hex, hex % 23 == 22 ? "\n" : ",");
    expect(g_string_append(large, ".\n")->str, "error: *hexes: 161*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pioneers/map", test_map);
    g_test_add_func("/pioneers/settings", test_settings);
    g_test_add_func("/pioneers/changes", test_changes);
    g_test_add_func("/pioneers/refusals", test_refusals);
    return g_test_run();
}
