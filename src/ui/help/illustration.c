/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/help/illustration.h"

#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "record/record.h"
#include "ui/board/art-image.h"
#include "ui/widgets/form.h"
#include "words/terms.h"

#define WIDTH 190
#define DIAGRAM_HEIGHT 150
#define MAX_PICTURE_SIZE 72
#define GAP 4

/* A diagram is a small position, so it is drawn exactly as the board is. */
static void draw_diagram_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer scene)
{
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    cairo_surface_t *image = hx_scene_render(scene, hx_style_get_current(), width * scale, height * scale);

    cairo_surface_set_device_scale(image, scale, scale);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

static void add_badges(HxScene *scene, const char *badges)
{
    g_auto(GStrv) words = g_strsplit_set(badges, " :", -1);

    for (char **word = words; *word; word += 2)
        hx_scene_add_badge(scene, hx_place_parse(scene->board, word[0]), word[1], HX_NOBODY, NULL);
}

static GtkWidget *new_diagram(const HxTopic *topic)
{
    g_autofree char *path = g_strdup_printf(HX_RESOURCE_PATH "/ui/help/diagrams/%s.hexholm", topic->diagram);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) record = hx_record_parse(bytes, HX_READ_POSITION, &error);
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", DIAGRAM_HEIGHT, "overflow",
                                   GTK_OVERFLOW_HIDDEN, NULL);

    if (!record) {
        g_critical("%s: %s", path, error->message);
        return area;
    }

    HxScene *scene = hx_scene_new_for_game(hx_record_get_rules(record), hx_record_get_state(record));

    scene->has_robber = scene->has_pirate = FALSE;
    if (topic->badges)
        add_badges(scene, topic->badges);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_diagram_cb, scene,
                                   (GDestroyNotify) hx_scene_free);
    gtk_widget_add_css_class(area, "hx-diagram");
    return area;
}

static GtkWidget *new_pictures(const char *pictures)
{
    g_auto(GStrv) items = g_strsplit(pictures, " ", -1);
    int size = MIN(WIDTH / (int) g_strv_length(items) - GAP, MAX_PICTURE_SIZE);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);

    for (char **item = items; *item; item++) {
        g_auto(GStrv) parts = g_strsplit(*item, ":", 2);
        guint colour = parts[1] ? (guint) hx_name_find(hx_colour_names, parts[1]) : HX_NOBODY;

        gtk_box_append(GTK_BOX(box), hx_art_image_new(parts[0], colour, size));
    }
    gtk_widget_set_halign(box, GTK_ALIGN_CENTER);
    return box;
}

GtkWidget *hx_illustration_new(const HxTopic *topic)
{
    GtkWidget *child = topic->diagram ? new_diagram(topic) : new_pictures(topic->pictures);

    return g_object_new(ADW_TYPE_BIN, "child", child, "width-request", WIDTH, "valign",
                        topic->list ? GTK_ALIGN_START : GTK_ALIGN_CENTER, NULL);
}

/* Rows of boxes, because wrapping labels in a GtkGrid ask new GTK for huge heights. */
static GtkBox *add_row(GtkBox *list)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);

    gtk_box_append(list, row);
    return GTK_BOX(row);
}

/* A few words, as wide as the others of their column. */
static void add_term(GtkBox *row, const char *text, GtkSizeGroup *column)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_size_group_add_widget(column, label);
    gtk_box_append(row, label);
}

static GtkWidget *new_art(const char *prefix, const char *name, int size)
{
    g_autofree char *art = g_strconcat(prefix, name, NULL);

    return hx_art_image_new(art, HX_NOBODY, size);
}

static void list_terrains(GtkBox *list)
{
    g_autoptr(GtkSizeGroup) terrains = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    g_autoptr(GtkSizeGroup) resources = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        g_autofree char *tile = g_strconcat(hx_terrain_names[resource], "-1", NULL);
        GtkBox *row = add_row(list);

        gtk_box_append(row, new_art("terrain-", tile, 44));
        add_term(row, hx_term_terrain(hx_catalog_current(), resource), terrains);
        gtk_box_append(row, new_art("resource-", hx_resource_names[resource], 30));
        add_term(row, hx_term_resource(hx_catalog_current(), resource), resources);
    }
}

static void list_costs(GtkBox *list)
{
    static const HxVerb *const verbs[] = {&hx_verb_road, &hx_verb_settlement, &hx_verb_city, &hx_verb_buy};
    g_autoptr(GtkSizeGroup) names = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);

    for (guint index = 0; index < G_N_ELEMENTS(verbs); index++) {
        const HxVerb *verb = verbs[index];
        GtkBox *row = add_row(list);
        GtkWidget *cost =
            g_object_new(GTK_TYPE_BOX, "spacing", 2, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
        g_autofree char *words = hx_term_cards(hx_catalog_current(), verb->cost);

        for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
            for (guint i = 0; i < hx_cards_get(verb->cost, resource); i++)
                gtk_box_append(GTK_BOX(cost), new_art("resource-", hx_resource_names[resource], 26));
        gtk_widget_set_tooltip_text(cost, words);
        hx_accessible_set_name(cost, words);
        add_term(row, verb->piece ? hx_term_piece(hx_catalog_current(), verb->piece) : _(verb->label), names);
        gtk_box_append(row, cost);
    }
}

static void list_cards(GtkBox *list)
{
    for (guint card = 0; card < HX_N_CARDS; card++) {
        g_autofree char *text = g_strjoin("\n", hx_term_card(hx_catalog_current(), card),
                                          hx_term_card_effect(hx_catalog_current(), card), NULL);
        GtkBox *row = add_row(list);

        gtk_box_append(row, new_art("card-", hx_card_names[card], 52));
        gtk_box_append(row, hx_label_new(text, NULL));
    }
}

GtkWidget *hx_topic_list_new(HxTopicList list)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                               "margin-top", 6, NULL);

    if (list == HX_LIST_TERRAINS)
        list_terrains(box);
    else if (list == HX_LIST_COSTS)
        list_costs(box);
    else
        list_cards(box);
    return GTK_WIDGET(box);
}
