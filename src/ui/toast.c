/* SPDX-License-Identifier: MIT */

#include "ui/toast.h"

#include <adwaita.h>

enum {
  MAX_WIDTH_CHARS = 70,
  BASE_SECONDS = 3,
  CHARACTERS_A_SECOND = 15,
};

static const char current_key[] = "facelet-current-toast";

static void
on_dismissed(GObject *overlay)
{
  g_object_set_data(overlay, current_key, NULL);
}

void
toast_show_with_button(GtkWidget *widget, const char *text, const char *label,
                       const char *detailed_action)
{
  GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);

  if (overlay == NULL)
    return;

  AdwToast *before = g_object_get_data(G_OBJECT(overlay), current_key);
  AdwToast *toast = adw_toast_new("");
  /* A label of our own wraps, where the stock title would cut an error's cause off. */
  GtkWidget *title =
      g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                   "max-width-chars", MAX_WIDTH_CHARS, "xalign", 0.0F, NULL);

  if (before != NULL)
    adw_toast_dismiss(before);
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
