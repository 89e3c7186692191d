unit_tests += {'motion/animator': model_dep}
