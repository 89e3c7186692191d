ui_sources += files(
  'algorithm-editor.c',
  'pattern-gallery.c',
  'showcase.c',
  'workbench.c',
)
ui_resources += gnome.compile_resources('workbench-resources', 'workbench.gresource.xml',
  c_name: 'workbench',
)
