/* SPDX-License-Identifier: MIT */

#include "ui/practise/case-button.h"

#include "render/look.h"

/* The diagram, in pixels: the top face's cells, and the flaps of the stickers around it. */
enum {
  CELL = 14,
  FLAP = 6,
  SIDE = 3 * CELL + 2 * FLAP + 1,
};

struct _FaceletCaseButton {
  GtkToggleButton parent_instance;

  FaceletWorkspace *workspace;
  DrillKind kind;
  int index;
  GtkLabel *time;
};

G_DEFINE_FINAL_TYPE(FaceletCaseButton, facelet_case_button, GTK_TYPE_TOGGLE_BUTTON)

/* Along one axis: `place` is the piece's coordinate, and `facing` that of the sticker's normal. */
static void
get_span(int place, int facing, double *start, double *length)
{
  *start = facing < 0 ? 0 : facing > 0 ? FLAP + 3 * CELL : FLAP + (place + 2) * CELL / 2.0;
  *length = facing != 0 ? FLAP : CELL;
}

static void
draw_diagram(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const FaceletCaseButton *self = user_data;
  const Look look = {&facelet_workspace_get_document(self->workspace)->skin};
  Cube cube;

  drill_get_case_cube(self->kind, self->index, &cube);
  cairo_translate(cr, 0.5, 0.5);
  cairo_set_line_width(cr, 1);
  for (int i = 0; i < sticker_count(3); i++) {
    const Vector position = sticker_position(3, i);
    const Vector normal = face_normal(sticker_place(3, i).face);
    const Colour colour = cube_get_colour(&cube, i);
    const gboolean matters = self->kind == DRILL_PLL || colour == COLOUR_YELLOW;
    double x, y, across, down;

    if (position.y <= 0 || (!matters && normal.y == 0))
      continue;
    get_span(position.x, normal.x, &x, &across);
    get_span(position.z, normal.z, &y, &down);
    cairo_rectangle(cr, x, y, across, down);
    rgb_set_source(cr, look_get_rgb(&look, matters ? colour : COLOUR_NONE), 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0.1, 0.1, 0.1);
    cairo_stroke(cr);
  }
}

static GtkLabel *
add_caption(GtkBox *box, const char *text)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", 8, NULL);

  gtk_widget_add_css_class(label, "caption");
  gtk_box_append(box, label);
  return GTK_LABEL(label);
}

GtkWidget *
facelet_case_button_new(FaceletWorkspace *workspace, DrillKind kind, int index)
{
  const DrillCase about = drill_get_case(kind, index);
  g_autofree char *tooltip = g_strjoin("\n", about.name, about.algorithm, NULL);
  /* A nickname in brackets is left to the tooltip. */
  g_autofree char *name = g_strchomp(g_strndup(about.name, strcspn(about.name, "(")));
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *diagram = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIDE, "content-height",
                                    SIDE, "halign", GTK_ALIGN_CENTER, NULL);
  FaceletCaseButton *self = g_object_new(FACELET_TYPE_CASE_BUTTON, "child", box, "has-frame", FALSE,
                                         "tooltip-text", tooltip, NULL);

  self->workspace = workspace;
  self->kind = kind;
  self->index = index;
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(diagram), draw_diagram, self, NULL);
  gtk_box_append(box, diagram);
  add_caption(box, name);
  self->time = add_caption(box, "");
  gtk_widget_add_css_class(GTK_WIDGET(self->time), "dim-label");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, about.name,
                                 -1);
  return GTK_WIDGET(self);
}

void
facelet_case_button_set_record(FaceletCaseButton *self, DrillRecord record)
{
  g_autofree char *text = result_to_string(record.count > 0 ? record.recent : RESULT_NONE);

  gtk_label_set_text(self->time, text);
}

static void
facelet_case_button_class_init(FaceletCaseButtonClass *klass)
{
}

static void
facelet_case_button_init(FaceletCaseButton *self)
{
  gtk_widget_add_css_class(GTK_WIDGET(self), "drill-case");
}
