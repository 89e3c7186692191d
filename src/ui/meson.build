ui_sources = files()
ui_resources = []
subdir('guides')
subdir('practise')
subdir('tables')
subdir('views')
subdir('workbench')

ui_needs = [model_dep, render_gl_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, dependencies: ui_needs),
  dependencies: ui_needs,
)
