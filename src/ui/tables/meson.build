ui_sources += files(
  'question.c',
  'stored-tables.c',
  'table-build.c',
  'tables-page.c',
)
ui_resources += gnome.compile_resources('tables-resources', 'tables.gresource.xml',
  c_name: 'tables',
)
