# Each folder is a library that is given only what it may use: see docs/architecture.md.
src_inc = include_directories('.', '..')

subdir('cube')
subdir('text')
subdir('solve')
subdir('times')
subdir('model')
subdir('scene')
subdir('render')
subdir('cli')
if with_window
  subdir('ui')
endif
