test_support_dep = declare_dependency(
  link_with: static_library('test-support', 'support/support.c', dependencies: cube_dep),
  include_directories: '.',
  dependencies: cube_dep,
)

# Tests share one cache of tables in the build tree, and never see the user's own files.
test_home = meson.current_build_dir() / 'home'
test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc', # or the sanitisers see false races and miss leaks
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'XDG_CACHE_HOME': test_home / 'cache',
  'XDG_CONFIG_HOME': test_home / 'config',
  'XDG_DATA_HOME': test_home / 'data',
  'XDG_STATE_HOME': test_home / 'state',
}

# Debian's modules belong to the system's Python, which may not be the first on PATH.
python = find_program('/usr/bin/python3', 'python3')
with_display = find_program('support/with-display')

# Each folder adds programs to these, as {path of the source without ".c": dependencies}.
unit_tests = {}
display_tests = {} # need a display
slow_tests = {} # run only with --suite slow --setup slow
benchmarks = {}

subdir('algorithms')
subdir('cli')
subdir('cube')
subdir('diagnosis')
subdir('human')
subdir('model')
subdir('motion')
subdir('optimal')
subdir('reader')
subdir('sizes')
subdir('sturdy')
subdir('times')
subdir('translations')
subdir('two-phase')
if with_window
  subdir('window') # first, for its window_env
  subdir('install')
  subdir('practise')
  subdir('views')
endif

foreach kind, programs : {
  'unit': unit_tests, 'display': display_tests, 'slow': slow_tests, 'benchmark': benchmarks,
}
  foreach path, needs : programs
    name = path.replace('/', '-')
    program = executable(name, path + '.c', dependencies: [needs, test_support_dep])
    if kind == 'benchmark'
      benchmark(name, program, env: test_env, timeout: 1800, verbose: true)
    elif kind == 'display'
      test(name, with_display, args: program, env: test_env, suite: kind, timeout: 300)
    else
      test(name, program, env: test_env, suite: kind, timeout: kind == 'slow' ? 3600 : 300)
    endif
  endforeach
endforeach

add_test_setup('quick', exclude_suites: 'slow', is_default: true)
add_test_setup('slow')
