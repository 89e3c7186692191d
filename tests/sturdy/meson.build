subdir('fuzz')

load_picture = executable('load-picture', 'load-picture.c', dependencies: render_dep)
sturdy_env = test_env + {
  'FACELET_CLI': facelet_cli.full_path(),
  'FACELET_NO_BACKGROUND_BUILD': '1',
  'LOAD_PICTURE': load_picture.full_path(),
  'PYTHONPATH': test_env['PYTHONPATH'] + ':' + meson.current_source_dir() / '../cli',
}
many_kills = {'KILLS': '50'}

foreach script : ['copies', 'disks', 'kills', 'limits', 'markup']
  test('sturdy-' + script, python,
    args: files('test_@0@.py'.format(script)),
    env: sturdy_env,
    depends: [facelet_cli, load_picture],
    suite: 'script',
    timeout: 300,
  )
endforeach
test('sturdy-many-kills', python,
  args: files('test_kills.py'),
  env: sturdy_env + many_kills,
  depends: facelet_cli,
  suite: 'slow',
  timeout: 3600,
)

if with_window
  foreach name, suite : {'sturdy-window': 'display', 'sturdy-many-window-kills': 'slow'}
    test(name, with_display,
      args: [python.full_path(), files('test_window.py')],
      env: sturdy_env + {'FACELET': facelet.full_path()} + (suite == 'slow' ? many_kills : {}),
      depends: [facelet, facelet_cli],
      suite: suite,
      timeout: suite == 'slow' ? 3600 : 300,
    )
  endforeach
endif
