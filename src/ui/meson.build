ui_sources = files(
  'adaptive.c',
  'palette.c',
  'playlist-view.c',
  'playlist/card.c',
  'playlist/goal-picture.c',
  'playlist/row.c',
  'playlist/rows.c',
  'playlist/sequence.c',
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
