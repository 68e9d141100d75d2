/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/mechanic.h"

/* The text of the rule book. All of it is untranslated. */

typedef enum {
    HX_LIST_NONE,
    HX_LIST_TERRAINS,
    HX_LIST_COSTS,
    HX_LIST_CARDS,
} HxTopicList;

typedef struct {
    const HxMechanic *mechanic; /* the one it explains; NULL for the base game */
    const char *title;          /* NULL: the mechanic's */
    const char *text;
    /* A file of diagrams/, or pictures with spaces between them: "piece-city:blue resource-ore". */
    const char *diagram, *pictures;
    const char *badges; /* small pictures on the diagram: "a1.ne:action-abandon" */
    HxTopicList list;   /* a table that follows the text */
    gboolean needs_pirate;
    gboolean is_gold; /* which a map without ships may have too */
} HxTopic;

typedef enum {
    HX_CHAPTER_VARIANT, /* the topics of its mechanics */
    HX_CHAPTER_BASICS,
    HX_CHAPTER_OTHERS, /* the summary of every mechanic that has no topic */
    HX_CHAPTER_COMPUTERS,
} HxChapterKind;

typedef struct {
    const char *title;
    const char *icon, *banner;
    const char *introduction;
    HxChapterKind kind;
    const HxMechanic *mechanics[8]; /* up to a NULL */
} HxChapter;

/* Each ends with an entry of zeros. */
extern const HxTopic hx_topics[];
extern const HxChapter hx_chapters[];
