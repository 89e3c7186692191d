model_sources += files('animator.c')
