unit_tests += {
  'diagnosis/twists': cube_dep,
  'diagnosis/validity': cube_dep,
}
