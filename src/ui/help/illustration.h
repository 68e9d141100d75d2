/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The diagrams, pictures and lists that go with the topics of the rule book. */
#pragma once

#include <gtk/gtk.h>

#include "ui/help/topics.h"

/* A topic's diagram or row of pictures; all have the same width. */
GtkWidget *hx_illustration_new(const HxTopic *topic);

/* The table that follows a topic's text. */
GtkWidget *hx_topic_list_new(HxTopicList list);
