translations = i18n.gettext('facelet',
  preset: 'glib',
  args: [
    '--add-comments=Translators:',
    '--add-location=file',
    '--keyword=WORDS_:1,"Keep the {placeholders}: each becomes a colour, or a number if it ends in _count. See docs/methods.md."',
  ],
)
