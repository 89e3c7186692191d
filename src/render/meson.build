render_sources = files()
subdir('sheet')
render_dep = declare_dependency(dependencies: [scene_dep, text_dep, pangocairo_dep, pixbuf_dep])
if with_window
  render_gl_dep = declare_dependency(dependencies: [render_dep, epoxy_dep])
endif
