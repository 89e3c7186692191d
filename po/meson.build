translations = i18n.gettext('facelet',
  preset: 'glib',
  args: [
    '--add-comments=Translators:',
    '--add-location=file',
    '--keyword=WORDS_:1,"Keep the {placeholders}: see docs/methods.md."',
  ],
)
