/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page How to Play: chapters in a sidebar, and their topics. */
#include "ui/help/help.h"

#include "config.h"

#include <glib/gi18n.h>

#include "house/house.h"
#include "play/levels.h"
#include "play/tips.h"
#include "ui/board/art-image.h"
#include "ui/help/illustration.h"
#include "ui/widgets/form.h"
#include "ui/widgets/page.h"
#include "variants/catalogue.h"
#include "words/kit-words.h"
#include "words/terms.h"

#define RULE_PICTURE_SIZE 48

/* Outlives the page, which is built again when the language changes. */
typedef struct {
    HxRules *rules; /* of the game being played, or NULL */
    gboolean shows_gold;
    int row; /* selected in the sidebar */
} Bookmark;

#define HX_TYPE_RULE_BOOK (hx_rule_book_get_type())
G_DECLARE_FINAL_TYPE(HxRuleBook, hx_rule_book, HX, RULE_BOOK, GtkBox)

struct _HxRuleBook {
    GtkBox parent_instance;

    GtkListBox *sidebar, *topics;
    GtkScrolledWindow *scroller;
    HxArtImage *banner;
    GtkLabel *title, *introduction;
    GtkSizeGroup *illustrations; /* so that the texts of a chapter line up */
    Bookmark *bookmark;
};

G_DEFINE_FINAL_TYPE(HxRuleBook, hx_rule_book, GTK_TYPE_BOX)

static GtkWidget *new_text(const char *text)
{
    GtkWidget *label = hx_label_new(text, NULL);

    gtk_widget_set_hexpand(label, TRUE);
    return label;
}

/* Rows take the focus, so that the keyboard and a screen reader go through the book topic by topic.
 * `illustration` and `list` may be NULL. */
static void add_row(HxRuleBook *self, const char *title, const char *text, GtkWidget *illustration,
                    GtkWidget *list)
{
    GtkBox *columns = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                 "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", columns, "activatable", FALSE, NULL);
    GtkWidget *heading = new_text(title);

    gtk_widget_add_css_class(heading, "heading");
    gtk_box_append(words, heading);
    gtk_box_append(words, new_text(text));
    if (list)
        gtk_box_append(words, list);
    if (illustration)
        gtk_widget_set_margin_end(illustration, 16);
    else
        illustration = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_size_group_add_widget(self->illustrations, illustration);
    gtk_box_append(columns, illustration);
    gtk_box_append(columns, GTK_WIDGET(words));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    gtk_list_box_append(self->topics, row);
}

static void add_topic(HxRuleBook *self, const HxTopic *topic)
{
    add_row(self, _(topic->title ? topic->title : topic->mechanic->title), _(topic->text),
            hx_illustration_new(topic), topic->list ? hx_topic_list_new(topic->list) : NULL);
}

/* With `rules`, only those that apply to that game. */
static void add_topics_of(HxRuleBook *self, const HxMechanic *mechanic, const HxRules *rules)
{
    for (const HxTopic *topic = hx_topics; topic->text; topic++)
        if (topic->mechanic == mechanic && !(rules && topic->needs_pirate && !rules->traits.has_pirate))
            add_topic(self, topic);
}

static gboolean has_topics(const HxMechanic *mechanic)
{
    for (const HxTopic *topic = hx_topics; topic->text; topic++)
        if (topic->mechanic == mechanic)
            return TRUE;
    return FALSE;
}

static GtkWidget *new_rule_picture(const HxMechanic *rule)
{
    return rule->art ? hx_art_image_new(rule->art, HX_NOBODY, RULE_PICTURE_SIZE) : NULL;
}

/* An author's summary may leave things out, so what the rule really does follows it. */
static void add_written(HxRuleBook *self, const HxMechanic *rule)
{
    const char *summary = T_(hx_catalog_current(), rule->summary);
    const char *description = T_(hx_catalog_current(), hx_house_get_description(rule));
    g_autofree char *text =
        g_str_equal(summary, description) ? g_strdup(summary) : g_strjoin("\n\n", summary, description, NULL);

    add_row(self, T_(hx_catalog_current(), rule->title), text, new_rule_picture(rule), NULL);
}

static void add_summary(HxRuleBook *self, const HxMechanic *mechanic)
{
    if (mechanic->runner)
        add_written(self, mechanic);
    else
        add_row(self, _(mechanic->title), _(mechanic->summary), new_rule_picture(mechanic), NULL);
}

static void add_computers(HxRuleBook *self)
{
    const HxCatalog *catalog = hx_catalog_current();

    for (HxLevel level = HX_LEVEL_EASY; level < HX_N_LEVELS; level++)
        add_row(self, hx_level_get_title(level, catalog), hx_level_get_summary(level, catalog), NULL, NULL);
    add_row(
        self, _("Hint"),
        _("Shows what the expert would do in your place and why, with its plan on the board. It knows only what you can see."),
        NULL, NULL);
    add_row(
        self, C_("of a finished game", "Review"),
        _("After a game, shows how everyone’s chances went, what was luck, and which decisions cost most. You can replay those, or play on from them."),
        NULL, NULL);
}

static void show_chapter(HxRuleBook *self, const HxChapter *chapter)
{
    gtk_label_set_text(self->title, _(chapter->title));
    gtk_label_set_text(self->introduction, _(chapter->introduction));
    hx_art_image_set_art(self->banner, chapter->banner, HX_NOBODY);
    switch (chapter->kind) {
    case HX_CHAPTER_BASICS:
        add_topics_of(self, NULL, NULL);
        break;
    case HX_CHAPTER_VARIANT:
        for (const HxMechanic *const *each = chapter->mechanics; *each; each++)
            add_topics_of(self, *each, NULL);
        break;
    case HX_CHAPTER_COMPUTERS:
        add_computers(self);
        break;
    case HX_CHAPTER_OTHERS:
        for (const HxMechanic *const *each = hx_catalogue; *each; each++)
            if (!has_topics(*each))
                add_summary(self, *each);
        for (const HxMechanic *const *each = hx_library_get_rules(); *each; each++)
            add_written(self, *each);
        break;
    }
}

/* Without a 7, the hand limit means nothing. */
static char *dup_numbers(const HxRules *rules)
{
    HxDigits target = hx_digits(rules->target);

    if (rules->traits.roll_odds[7] == 0)
        return hx_term_labelled(hx_catalog_current(), _("Points to win"), target.text);
    return hx_text_fill(_("Points to win: {target}\nHand limit: {limit}"), "target", target.text, "limit",
                        hx_digits(rules->hand_limit).text, NULL);
}

/* What differs from the basics, or the basics themselves where nothing does. */
static void show_game(HxRuleBook *self, const HxRules *rules)
{
    g_autofree char *numbers = dup_numbers(rules);
    g_autoptr(GString) text = g_string_new(numbers);

    hx_kit_describe(&rules->kit, hx_catalog_current(), text);
    gtk_label_set_text(self->title, _("This Game"));
    gtk_label_set_text(self->introduction, text->str);
    hx_art_image_set_art(self->banner, "victory", HX_NOBODY);
    for (const HxMechanic *const *each = rules->mechanics; *each; each++) {
        if (has_topics(*each))
            add_topics_of(self, *each, rules);
        else
            add_summary(self, *each);
    }
    for (const HxTopic *topic = hx_topics; topic->text; topic++)
        if (topic->is_gold && self->bookmark->shows_gold && !rules->traits.has_ships)
            add_topic(self, topic);
    if (!rules->mechanics[0])
        add_topics_of(self, NULL, rules);
}

static void row_selected_cb(HxRuleBook *self, GtkListBoxRow *row)
{
    GtkListBoxRow *old;

    if (!row)
        return;
    while ((old = gtk_list_box_get_row_at_index(self->topics, 0)))
        gtk_list_box_remove(self->topics, GTK_WIDGET(old));
    self->bookmark->row = gtk_list_box_row_get_index(row);

    int chapter = self->bookmark->row - (self->bookmark->rules != NULL);

    if (chapter < 0)
        show_game(self, self->bookmark->rules);
    else
        show_chapter(self, &hx_chapters[chapter]);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static gboolean hx_rule_book_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_selected_row(HX_RULE_BOOK(widget)->sidebar)));
}

/* Tab leaves the sidebar at once: going through its rows would turn the book to the last chapter. */
static gboolean hx_rule_book_focus(GtkWidget *widget, GtkDirectionType direction)
{
    HxRuleBook *self = HX_RULE_BOOK(widget);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    gboolean in_sidebar = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->sidebar));

    if (in_sidebar && direction == GTK_DIR_TAB_FORWARD)
        return gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->topics, 0)));
    if (in_sidebar && direction == GTK_DIR_TAB_BACKWARD)
        return gtk_widget_child_focus(gtk_widget_get_first_child(widget), direction);
    return GTK_WIDGET_CLASS(hx_rule_book_parent_class)->focus(widget, direction);
}

static void hx_rule_book_class_init(HxRuleBookClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    widget_class->focus = hx_rule_book_focus;
    widget_class->grab_focus = hx_rule_book_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/help/rule-book.ui");
    gtk_widget_class_bind_template_child(widget_class, HxRuleBook, sidebar);
    gtk_widget_class_bind_template_child(widget_class, HxRuleBook, topics);
    gtk_widget_class_bind_template_child(widget_class, HxRuleBook, scroller);
    gtk_widget_class_bind_template_child(widget_class, HxRuleBook, banner);
    gtk_widget_class_bind_template_child(widget_class, HxRuleBook, title);
    gtk_widget_class_bind_template_child(widget_class, HxRuleBook, introduction);
    gtk_widget_class_bind_template_child(widget_class, HxRuleBook, illustrations);
    gtk_widget_class_bind_template_callback(widget_class, row_selected_cb);
}

static void hx_rule_book_init(HxRuleBook *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(hx_page_header_new(_("How to Play"), NULL, NULL)));
    hx_page_leave_on_escape(GTK_WIDGET(self));
}

static void add_to_sidebar(HxRuleBook *self, const char *title, const char *icon)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

    gtk_box_append(GTK_BOX(box), hx_art_image_new(icon, HX_RED, 26));
    gtk_box_append(GTK_BOX(box), new_text(title));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    gtk_list_box_append(self->sidebar, row);
}

static GtkWidget *build_page_cb(gpointer model)
{
    HxRuleBook *self = g_object_new(HX_TYPE_RULE_BOOK, NULL);

    self->bookmark = model;
    if (self->bookmark->rules)
        add_to_sidebar(self, _("This Game"), "victory");
    for (const HxChapter *chapter = hx_chapters; chapter->title; chapter++)
        add_to_sidebar(self, _(chapter->title), chapter->icon);
    gtk_list_box_select_row(self->sidebar, gtk_list_box_get_row_at_index(self->sidebar, self->bookmark->row));
    return GTK_WIDGET(self);
}

static void free_bookmark(gpointer data)
{
    Bookmark *bookmark = data;

    g_clear_pointer(&bookmark->rules, hx_rules_unref);
    g_free(bookmark);
}

void hx_help_open_rules(GtkWidget *from, const HxRecord *game)
{
    Bookmark *bookmark = g_new0(Bookmark, 1);

    if (game != NULL) {
        bookmark->rules = hx_rules_ref(hx_record_get_rules(game));
        bookmark->shows_gold = hx_state_shows_gold(bookmark->rules, hx_record_get_state(game));
    }
    hx_page_push(from, build_page_cb, bookmark, free_bookmark);
}
