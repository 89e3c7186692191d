/* SPDX-License-Identifier: MIT */

#include "ui/toast.h"

#include <adwaita.h>

enum {
  MIN_WIDTH_CHARS = 16,
  MAX_WIDTH_CHARS = 70,
  CHARACTER_PIXELS = 8,
  FRAME_PIXELS = 100,
  BUTTON_PIXELS = 110,
  BASE_SECONDS = 3,
  CHARACTERS_A_SECOND = 15,
};

static const char current_key[] = "facelet-current-toast";
static const char overlay_key[] = "facelet-toast-overlay";

void
toast_redirect(GtkWidget *container, GtkWidget *overlay)
{
  g_object_set_data(G_OBJECT(container), overlay_key, overlay);
}

static GtkWidget *
find_overlay(GtkWidget *widget)
{
  for (; widget != NULL && !ADW_IS_TOAST_OVERLAY(widget); widget = gtk_widget_get_parent(widget))
    if (g_object_get_data(G_OBJECT(widget), overlay_key) != NULL)
      return g_object_get_data(G_OBJECT(widget), overlay_key);
  return widget;
}

static void
on_dismissed(GObject *overlay)
{
  g_object_set_data(overlay, current_key, NULL);
}

void
toast_dismiss(GtkWidget *widget)
{
  GtkWidget *overlay = find_overlay(widget);
  AdwToast *toast = overlay != NULL ? g_object_get_data(G_OBJECT(overlay), current_key) : NULL;

  if (toast != NULL)
    adw_toast_dismiss(toast);
}

void
toast_show_with_button(GtkWidget *widget, const char *text, const char *label,
                       const char *detailed_action)
{
  GtkWidget *overlay = find_overlay(widget);

  if (overlay == NULL)
    return;

  /* A toast asks for its natural width even where there is less. */
  const int room =
      gtk_widget_get_width(overlay) - FRAME_PIXELS - (label != NULL ? BUTTON_PIXELS : 0);
  const int width_chars =
      room < 0 ? MAX_WIDTH_CHARS : CLAMP(room / CHARACTER_PIXELS, MIN_WIDTH_CHARS, MAX_WIDTH_CHARS);
  AdwToast *toast = adw_toast_new("");
  /* A label of our own wraps, where the stock title would cut an error's cause off. */
  GtkWidget *title =
      g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                   "max-width-chars", width_chars, "xalign", 0.0F, NULL);

  toast_dismiss(overlay);
  gtk_widget_add_css_class(title, "toast-text");
  adw_toast_set_custom_title(toast, title);
  adw_toast_set_button_label(toast, label);
  adw_toast_set_detailed_action_name(toast, detailed_action);
  adw_toast_set_timeout(toast, BASE_SECONDS + g_utf8_strlen(text, -1) / CHARACTERS_A_SECOND);
  g_object_set_data(G_OBJECT(overlay), current_key, toast);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(on_dismissed), overlay, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
}

void
toast_show(GtkWidget *widget, const char *text)
{
  toast_show_with_button(widget, text, NULL, NULL);
}
