ui_sources += files(
  'case-button.c',
  'chart.c',
  'clock-face.c',
  'confetti.c',
  'drill-panel.c',
  'keyboard.c',
  'practise-actions.c',
  'practise-input.c',
  'practise-page.c',
  'review-panel.c',
  'stage.c',
  'times-dialogs.c',
  'times-panel.c',
)
ui_resources += gnome.compile_resources('practise-resources', 'practise.gresource.xml',
  c_name: 'practise',
)
