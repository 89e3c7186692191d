/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "times/series.h"

/* The heading of a statistic's column: "Time", "ao5". */
const char *statistic_get_label(Statistic statistic);

/* The times of a series as dots, under lines for two of its averages. */
void chart_draw(GtkWidget *widget, cairo_t *cr, const Series *series);
