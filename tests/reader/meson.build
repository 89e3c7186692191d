unit_tests += {'reader/notation': text_dep}
