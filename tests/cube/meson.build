unit_tests += {'cube/turns': cube_dep, 'cube/pieces': text_dep}
