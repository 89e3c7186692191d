render_gl_sources = files(
  'decals.c',
  'gl-cube.c',
  'program.c',
  'tiles.c',
)
shaders = gnome.compile_resources('shaders', 'shaders.gresource.xml', c_name: 'shaders')

render_gl_needs = [render_dep, epoxy_dep]
render_gl_dep = declare_dependency(
  link_with: static_library('render-gl', render_gl_sources, shaders, dependencies: render_gl_needs),
  dependencies: render_gl_needs,
)
