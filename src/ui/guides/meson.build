ui_sources += files(
  'inquiry.c',
  'misturn-words.c',
  'notation-guide.c',
  'print.c',
  'recovery-dialog.c',
)
ui_resources += gnome.compile_resources('guides-resources', 'guides.gresource.xml', c_name: 'guides')
