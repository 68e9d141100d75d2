/* SPDX-License-Identifier: GPL-3.0-or-later */
/* hexholm-cli as a script sees it. */
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

static char *folder;

typedef struct {
    int status;
    char *out, *err;
} Result;

static void result_clear(Result *self)
{
    g_free(self->out);
    g_free(self->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Result, result_clear)

/* In a temporary folder, and in German, which must make no difference. */
static GSubprocess *spawn(const char *arguments)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_autofree char *line = g_strconcat("program ", arguments, NULL);
    g_auto(GStrv) argv = g_strsplit(g_strchomp(line), " ", 0);
    g_autoptr(GError) error = NULL;
    GSubprocess *process;

    g_free(argv[0]);
    argv[0] = g_canonicalize_filename(g_getenv("HEXHOLM_CLI"), NULL);

    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", folder, TRUE);
    g_subprocess_launcher_setenv(launcher, "LANGUAGE", "de", TRUE);
    g_subprocess_launcher_unsetenv(launcher, "DISPLAY");
    process = g_subprocess_launcher_spawnv(launcher, (const char *const *) argv, &error);
    g_assert_no_error(error);
    return process;
}

static Result run(const char *arguments, const char *input)
{
    g_autoptr(GSubprocess) process = spawn(arguments);
    Result result;

    g_assert_true(g_subprocess_communicate_utf8(process, input, NULL, &result.out, &result.err, NULL));
    g_assert_true(g_subprocess_get_if_exited(process));
    result.status = g_subprocess_get_exit_status(process);
    return result;
}

/* A "*" in `out` stands for any text. */
static void expect(const char *arguments, const char *input, int status, const char *out)
{
    g_auto(Result) result = run(arguments, input);

    if (result.status != status || !g_pattern_match_simple(out, result.out))
        g_error("%s with %s: status %d\n%s%s", arguments, input, result.status, result.out, result.err);
    if (status != 0 && !*out)
        g_assert_cmpstr(result.err, !=, "");
}

static void test_usage(void)
{
    expect("--help", "", 0, "Usage:*shell*simulate*render*friendly-robber*");
    expect("--version", "", 0, "hexholm-cli *.*\n");
    expect("shell --help", "", 0, "*--rules*suggest LEVEL*");
    expect("", "", 2, "");
    expect("dance", "", 2, "");
    expect("shell a b", "", 2, "");
    expect("shell missing.hexholm", "", 1, "");
    expect("render only.hexholm", "", 2, "");
}

static void test_lines(void)
{
    g_autofree char *endless = g_strnfill(100000, 'x');
    g_autofree char *input = g_strconcat(endless, "\nnew classic 2 1\n", NULL);

    expect("shell", "", 0, "");
    expect("shell", "\ufeffNEW classic 4 1\r\n\r\n# note\n  RED Settlement C3.N", 0,
           "ok\nok\nok\nred settlement b2.se\nok\n");
    expect("shell", "show\nred end\nnew classic 3 1\n", 1, "error: There is no game yet*\nerror: *\nok\n");
    expect("shell", "new classic 4 1\nundo\nredo\nshow all\n", 1,
           "ok\nerror: *undo.\nerror: *redo.\nerror: *\n");
    expect("shell", "new classic 4 1\nblue settlement c3.n\n", 1, "ok\nerror: *\n");
    expect("shell", "open nowhere\n", 1, "error: nowhere: No such file or directory\n");
    expect("shell", input, 1, "error: The line is too long.\nok\n");
}

static void test_new(void)
{
    static const char *const refused[] = {"",
                                          "classic",
                                          "classic 4",
                                          "classic 0 1",
                                          "classic 7 1",
                                          "classic 4 -1",
                                          "chess 2 1",
                                          "coalitions 4 1",
                                          "classic 4 1 --rules dragons",
                                          "classic 4 1 --rules d12,dice-deck",
                                          "classic 4 1 --help"};

    for (guint i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autofree char *input = g_strdup_printf("new coalitions 2 9\nnew %s\nshow\n", refused[i]);

        expect("shell", input, 1, "ok\nerror: *\n[Game]*rules=coalitions\n*seed=9\n*");
    }
    expect("shell", "new coalitions 2 1\nshow\n", 0, "*clans=red;orange\n*clans=blue;white\n*stage=setup\n*");
    expect("shell", "new five-islands 4 1\nmoves\n", 0, "ok\nred settlement *\nok\n");
    expect("shell --rules flock", "new classic 3 1 --rules=d12 --target 12\nshow\n", 0,
           "*rules=flock;d12\ntarget=12\n*");
}

static void test_files(void)
{
    g_autofree char *picture = g_build_filename(folder, "board.PNG", NULL);
    g_autofree char *data = NULL;

    expect("shell", "new classic 2 1\nred settlement c3.n\nred road c3-ne\nundo\nsave my gäme.hexholm\n", 0,
           "*");
    expect("shell", "open my gäme.hexholm\nredo\nshow\nsave b.hexholm\n", 0, "ok\nok\n*roads=b3-sw\n*");
    expect("shell b.hexholm", "undo\nundo\nshow\n", 0, "ok\nok\n*[Clan red]\nsettlements=\n*");
    expect("shell b.hexholm", "save no/such/folder\nopen .\nundo\n", 1, "error: *\nerror: *\nok\n");
    expect("render b.hexholm board.PNG", "", 0, "");
    g_assert_true(g_file_get_contents(picture, &data, NULL, NULL));
    g_assert_true(g_str_has_prefix(data, "\x89PNG"));
    expect("render b.hexholm board.gif", "", 2, "");
    expect("render board.PNG other.svg", "", 1, "");
}

/* Returns the reply's lines before "ok". It would hang if a reply were not flushed. */
static GPtrArray *ask(GSubprocess *process, GDataInputStream *replies, const char *line)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);

    g_assert_true(
        g_output_stream_printf(g_subprocess_get_stdin_pipe(process), NULL, NULL, NULL, "%s\n", line));
    for (;;) {
        g_autofree char *reply = g_data_input_stream_read_line(replies, NULL, NULL, NULL);

        g_assert_nonnull(reply);
        g_assert_false(g_str_has_prefix(reply, "error"));
        if (g_str_equal(reply, "ok"))
            return lines;
        g_ptr_array_add(lines, g_steal_pointer(&reply));
    }
}

static void test_import(void)
{
    g_autofree char *map = g_build_filename(folder, "cove.game", NULL);
    g_autofree char *out = g_build_filename(folder, "cove.hexmap", NULL);
    g_autofree char *own = g_build_filename(folder, "hexholm", NULL);
    g_autofree char *scenarios = g_build_filename(own, "scenarios", NULL);
    g_autofree char *kept = g_build_filename(scenarios, "kept.hexmap", NULL), *text = NULL;

    g_assert_true(g_file_set_contents(map, "title Cove\nchits 5\n", -1, NULL));
    expect("import cove.game cove.hexmap", "", 1, "");
    g_assert_false(g_file_test(out, G_FILE_TEST_EXISTS));

    g_assert_true(g_file_set_contents(
        map,
        "title Cove\nnum-players 2\nvictory-points 5\nnum-roads 9\nnum-bridges 1\n"
        "num-settlements 5\nnum-cities 4\nresource-count 9\nchits 5,9\nmap\nh0,t1,p2\nf3,m4,h5\n.\n",
        -1, NULL));
    expect("import cove.game", "", 2, "");
    expect("import cove.game cove.hexmap", "", 0, "Bridges are dropped.\n");
    expect("shell", "new cove.hexmap 2 1\nshow\n", 0,
           "*format=2*pieces=road 9\nbank-size=9\nfull-deck=knight 0\n*");

    g_assert_cmpint(g_mkdir_with_parents(scenarios, 0700), ==, 0);
    g_assert_true(g_file_set_contents(kept, "mine", -1, NULL));
    expect("import cove.game hexholm/../hexholm/scenarios/kept.hexmap", "", 1, "");
    g_assert_true(g_file_get_contents(kept, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, "mine");
    g_remove(kept);
    g_rmdir(scenarios);
    g_rmdir(own);
}

static void test_explain(void)
{
    g_autofree char *path = g_build_filename(folder, "race.hexholm", NULL);

    g_assert_true(
        g_file_set_contents(path,
                            "[Game]\nformat=1\ntarget=3\n[Board]\na=forest 6;hills 9;fields 4\n"
                            "[Player 1]\nname=ok\nclans=red\n[Player 2]\nclans=blue\n"
                            "[Clan red]\nsettlements=a1.nw\nhand=wool 4;grain 2;ore 2\ncards=point 1\n"
                            "[Clan blue]\nsettlements=a3.ne\n[Turn]\nstage=build\n",
                            -1, NULL));
    expect(
        "shell race.hexholm", "explain\nsuggest expert\nexplain HARD\nundo\n", 1,
        "red bank wool ore\nThis leads to a win in this very turn.\nThis lets Red build a city (Forest 6).\n"
        "Red would have 3 points of 3.\nok\nred bank wool ore\nok\nred bank wool ore\n*\nok\n"
        "error: There is no move to undo.\n");
    expect("shell race.hexholm", "explain random\nexplain best\n", 1,
           "error: A random move has no reasons.*\nerror: Give a level*\n");
    expect("shell race.hexholm", "blue forfeit\nexplain\n", 1, "blue forfeit\nok\nerror: *over*\n");
    expect("shell", "explain\n", 1, "error: There is no game yet.*");
}

static void test_conversation(void)
{
    static const char *const questions[] = {"suggest random", "suggest easy", "suggest NORMAL"};
    g_autoptr(GSubprocess) process = spawn("shell");
    g_autoptr(GDataInputStream) replies = g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));

    g_ptr_array_unref(ask(process, replies, "new coalitions 2 4"));
    for (guint i = 0; i < 60; i++) {
        g_autoptr(GPtrArray) moves = ask(process, replies, "moves");
        g_autoptr(GPtrArray) choice = ask(process, replies, i == 50 ? "suggest hard" : questions[i % 3]);
        g_autoptr(GPtrArray) made = NULL;

        g_assert_cmpuint(choice->len, ==, 1);
        g_assert_true(g_ptr_array_find_with_equal_func(moves, choice->pdata[0], g_str_equal, NULL));
        made = ask(process, replies, choice->pdata[0]);
        g_assert_cmpuint(made->len, ==, 1);
        g_assert_true(g_str_has_prefix(made->pdata[0], choice->pdata[0]));
        g_assert_false(g_str_has_suffix(made->pdata[0], " roll"));
    }
    g_assert_true(g_output_stream_close(g_subprocess_get_stdin_pipe(process), NULL, NULL));
    g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
}

static void remove_folder(void)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        g_remove(path);
    }
    g_rmdir(folder);
    g_free(folder);
}

int main(int argc, char **argv)
{
    int status;

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/commands/usage", test_usage);
    g_test_add_func("/commands/lines", test_lines);
    g_test_add_func("/commands/new", test_new);
    g_test_add_func("/commands/files", test_files);
    g_test_add_func("/commands/import", test_import);
    g_test_add_func("/commands/explain", test_explain);
    g_test_add_func("/commands/conversation", test_conversation);
    folder = g_dir_make_tmp("hexholm-XXXXXX", NULL);
    status = g_test_run();
    remove_folder();
    return status;
}
