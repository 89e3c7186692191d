scene_dep = declare_dependency(dependencies: [cube_dep, graphene_dep])
