text_sources += files(
  'key-reader.c',
  'read.c',
  'saved.c',
  'whole-file.c',
  'write.c',
)
