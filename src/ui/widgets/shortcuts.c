/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/shortcuts.h"

#include <glib/gi18n.h>

const HxCommand hx_commands[] = {
    {"table.roll", "r", N_("Roll the dice"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.end-turn", "e", N_("End turn"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.trade", "t", N_("Trading"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.swap", "s", N_("Swap cards"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.desert", "d", N_("Desert a piece"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.pass", "p", N_("Pass"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.choose-row", "1 2 3 4 5 6 7 8 9", N_("Build, buy or move, in the order of the list"),
     HX_KEYS_PLAYING, HX_BIND_NUMBERED},
    {"table.toggle-hand", "c", N_("Show or cover resource cards"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.toggle-cards", "v", N_("Show or cover development cards"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.peek", "x", N_("Peek at your cards while held"), HX_KEYS_PLAYING, HX_BIND_NONE},
    {"table.go-to-board", "b", N_("Go to the board"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.go-to-log", "l", N_("Go to the log"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.say-again", "a", N_("Have the screen reader repeat the prompt"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.cancel", "Escape", N_("Cancel"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.undo", "<Control>z", N_("Undo"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.redo", "<Control><Shift>z <Control>y", N_("Redo"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.hint", "<Control>h", N_("Hint"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.replay", "<Control>r", N_("Replay"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.step-back", "comma", N_("Step through a replay"), HX_KEYS_PLAYING, HX_BIND_EACH},
    {"table.step-on", "period", NULL, HX_KEYS_PLAYING, HX_BIND_EACH},

    {NULL, "Left Up Down Right", N_("Move among the marked places"), HX_KEYS_BOARD, HX_BIND_NONE},
    {NULL, "Page_Up Page_Down", N_("Previous or next place"), HX_KEYS_BOARD, HX_BIND_NONE},
    {NULL, "Return", N_("Choose the place"), HX_KEYS_BOARD, HX_BIND_NONE},
    {NULL, "h", N_("Explore the hexes"), HX_KEYS_BOARD, HX_BIND_NONE},
    {NULL, "plus minus 0", N_("Zoom in, out or to fit"), HX_KEYS_BOARD, HX_BIND_NONE},
    {NULL, "<Control>Left <Control>Right", N_("Pan"), HX_KEYS_BOARD, HX_BIND_NONE},

    {NULL, "Delete", N_("Put back a tile or a number"), HX_KEYS_SETTING_UP, HX_BIND_NONE},
    {NULL, "<Control>Return", N_("Next"), HX_KEYS_SETTING_UP, HX_BIND_NONE},

    {NULL, "F6", N_("Go to the tools or the board"), HX_KEYS_EDITOR, HX_BIND_NONE},
    {NULL, "<Shift>Left <Shift>Right", N_("Move the selected island"), HX_KEYS_EDITOR, HX_BIND_NONE},
    {NULL, "t", N_("Turn the island"), HX_KEYS_EDITOR, HX_BIND_NONE},
    {NULL, "m", N_("Mirror the island"), HX_KEYS_EDITOR, HX_BIND_NONE},
    {NULL, "c", N_("Copy the island"), HX_KEYS_EDITOR, HX_BIND_NONE},
    {NULL, "<Shift>m", N_("Make a mirrored copy of the island"), HX_KEYS_EDITOR, HX_BIND_NONE},
    {NULL, "Delete", N_("Remove the island"), HX_KEYS_EDITOR, HX_BIND_NONE},

    {"rule.undo", "<Control>z", N_("Undo"), HX_KEYS_RULE_EDITOR, HX_BIND_EACH},
    {"rule.redo", "<Control><Shift>z <Control>y", N_("Redo"), HX_KEYS_RULE_EDITOR, HX_BIND_EACH},
    {"rule.save", "<Control>s", N_("Save"), HX_KEYS_RULE_EDITOR, HX_BIND_EACH},
    {"rule.done", "<Control>Return", N_("Save and go back"), HX_KEYS_RULE_EDITOR, HX_BIND_EACH},
    {"rule.say", "<Control>r", N_("Have the screen reader read the rule"), HX_KEYS_RULE_EDITOR, HX_BIND_EACH},

    {"win.home", "<Control>n", N_("New Game"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"win.open", "<Control>o", N_("Open…"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"win.save", "<Control>s", N_("Save"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"win.save-as", "<Control><Shift>s", N_("Save As…"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"win.export-board", "<Control>e", N_("Export Board…"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"win.back", "<Alt>Left", N_("Back"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"win.rules", "F1", N_("How to Play"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"win.fullscreen", "F11", N_("Full Screen"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"win.preferences", "<Control>comma", N_("Preferences"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"win.shortcuts", "<Control>question", N_("Keyboard Shortcuts"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"window.close", "<Control>w", N_("Close Window"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {"app.quit", "<Control>q", N_("Quit"), HX_KEYS_GENERAL, HX_BIND_EACH},
    {0},
};

void hx_shortcuts_install_accelerators(GtkApplication *app)
{
    for (const HxCommand *command = hx_commands; command->keys; command++) {
        g_auto(GStrv) keys = g_strsplit(command->keys, " ", -1);

        if (command->group == HX_KEYS_GENERAL)
            gtk_application_set_accels_for_action(app, command->action, (const char *const *) keys);
    }
}

static void add_command(GtkShortcutController *controller, const HxCommand *command)
{
    g_auto(GStrv) keys = g_strsplit(command->keys, " ", -1);

    for (guint i = 0; keys[i]; i++) {
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i]),
                                                 gtk_named_action_new(command->action));

        if (command->binding == HX_BIND_NUMBERED)
            gtk_shortcut_set_arguments(shortcut, g_variant_new_uint32(i));
        gtk_shortcut_controller_add_shortcut(controller, shortcut);
    }
}

void hx_shortcuts_add(GtkWidget *widget, const char *prefix)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());

    gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_MANAGED);
    for (const HxCommand *command = hx_commands; command->keys; command++) {
        if (command->binding != HX_BIND_NONE && g_str_has_prefix(command->action, prefix))
            add_command(controller, command);
    }
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controller));
}
