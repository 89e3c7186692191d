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
endif

foreach script, suite : {
  'batch': 'script',
  'cubes': 'script',
  'large_tables': 'slow',
}
  test('cli-' + script.replace('_', '-'), python,
    args: files('test_@0@.py'.format(script)),
    env: test_env + {'FACELET_CLI': facelet_cli.full_path()},
    depends: facelet_cli,
    suite: suite,
    timeout: 300,
  )
endforeach
