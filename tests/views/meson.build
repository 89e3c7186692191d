unit_tests += {'views/scene': scene_dep, 'views/pictures': render_dep}

rig_dep = declare_dependency(
  link_with: static_library('rig', 'rig.c', dependencies: [ui_needs, test_support_dep]),
  dependencies: ui_dep,
)
display_tests += {'views/net-view': rig_dep}

cube_view_test = executable('views-cube-view', 'cube-view.c', dependencies: [rig_dep, test_support_dep])
foreach back_end, scale : {'gl': '1', 'gles': '2', 'cairo': '1'}
  test('views-cube-view-' + back_end, with_display,
    args: [cube_view_test, back_end],
    env: test_env + {'GDK_SCALE': scale},
    suite: 'display',
    timeout: 300,
  )
endforeach

benchmark('views-bench-drawing', with_display,
  args: executable('views-bench-drawing', 'bench-drawing.c', dependencies: [ui_dep, test_support_dep]),
  env: test_env,
  timeout: 300,
  verbose: true,
)
