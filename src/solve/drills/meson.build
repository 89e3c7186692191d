solve_sources += files('drill.c', 'review.c')
