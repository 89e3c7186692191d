if not with_window
  subdir_done()
endif

datadir = get_option('datadir')
schemas = files(app_id + '.gschema.xml', app_id + '.practise.gschema.xml')
install_data(schemas, install_dir: datadir / 'glib-2.0/schemas')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
