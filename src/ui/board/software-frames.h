/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Keeps frames cheap in time and memory under GTK's software renderer.
 *
 * GTK repaints what differs between the nodes of two frames. Once that is over 30 rectangles, it gives up and
 * repaints all of the container that it is looking at, which for scattered changes is the whole page. A few
 * overlapping cards in flight are enough, so moving things are merged into few rectangles beforehand. Merging
 * each panel's changes too would cost more in repainted panels than it saves. */

gboolean hx_draws_in_software(void);

/* Appends a node of moving things (NULL for none) so that they count as the cells of a coarse grid that they
 * touch. To draw the node, use a GtkSnapshot of its own and gtk_snapshot_free_to_node(). */
void hx_snapshot_append_moving(GtkSnapshot *snapshot, GskRenderNode *node);

/* The node, or NULL, as a container. GTK pairs the nodes of two frames by their order and type, so a part
 * that is sometimes one node or none would be taken for another. */
GskRenderNode *hx_container_node_new(GskRenderNode *node);

/* Call before any thread starts. Each that draws a picture would otherwise keep a heap of its own. */
void hx_share_one_heap(void);
/* From now on, the buffers of this realized widget's frames go back to the system: large ones at once, and
 * the others within a second. */
void hx_limit_frame_memory(GtkWidget *widget);
