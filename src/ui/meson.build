ui_sources = files(
  'adaptive.c',
  'choosers.c',
  'palette.c',
  'playlist/card.c',
  'playlist/fit.c',
  'playlist/goal-picture.c',
  'playlist/playlist-view.c',
  'playlist/row.c',
  'playlist/rows.c',
  'playlist/sequence.c',
  'preferences/preferences.c',
  'preferences/skin-page.c',
  'settings.c',
  'solve/entry-guide.c',
  'solve/method-picker.c',
  'solve/net-panel.c',
  'solve/repairs-panel.c',
  'solve/side-panel.c',
  'solve/solve-page.c',
  'split.c',
  'toast.c',
  'turn-keys.c',
  'window.c',
  'window-copying.c',
  'window-cube.c',
  'window-dialogs.c',
  'window-files.c',
  'window-keys.c',
  'window-reading.c',
  'window-size.c',
  'window-solving.c',
)
ui_resources = gnome.compile_resources('facelet-resources', 'facelet.gresource.xml',
  source_dir: ['.', '../../data'],
)
subdir('guides')
subdir('practise')
subdir('tables')
subdir('views')
subdir('workbench')

ui_needs = [model_dep, render_gl_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  link_with: static_library('ui', ui_sources, dependencies: ui_needs),
  # Resources register themselves, so no symbol would pull them in.
  link_whole: static_library('ui-resources', ui_resources, dependencies: gio_dep),
  dependencies: ui_needs,
)

# Beside the program, where settings_new() looks first, so that the build tree runs.
compiled_schemas = custom_target(
  output: 'gschemas.compiled',
  depend_files: schemas,
  command: [
    find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
  build_by_default: true,
)

facelet = executable('facelet', 'main.c', compiled_schemas, dependencies: ui_dep, install: true)
