samples_dep = declare_dependency(
  compile_args: '-DSAMPLES="@0@"'.format(meson.current_source_dir() / 'samples'),
)
simulation_dep = declare_dependency(sources: files('simulation.c'), dependencies: cube_dep)

unit_tests += {
  'cli/recovery': simulation_dep,
  'cli/saved': [text_dep, samples_dep],
  'cli/sheet': render_dep,
}
benchmarks += {'cli/bench-recovery': [simulation_dep, solve_dep]}
if with_window
  display_tests += {'cli/guides': ui_dep}
  test('cli-slip', with_display,
    args: [python.full_path(), files('test_slip.py')],
    env: test_env + {
      'FACELET': facelet.full_path(),
      'FACELET_CLI': facelet_cli.full_path(),
      'FACELET_NO_BACKGROUND_BUILD': '1',
    },
    depends: [facelet, facelet_cli],
    suite: 'display',
    timeout: 300,
  )
endif

foreach script, suite : {
  'batch': 'script',
  'cubes': 'script',
  'files': 'script',
  'large_tables': 'slow',
  'solve': 'script',
  'usage': 'script',
}
  test('cli-' + script.replace('_', '-'), python,
    args: files('test_@0@.py'.format(script)),
    env: test_env + {'FACELET_CLI': facelet_cli.full_path()},
    depends: facelet_cli,
    suite: suite,
    timeout: 300,
  )
endforeach
