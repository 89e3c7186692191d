times_dep = declare_dependency(dependencies: [text_dep, sqlite_dep, json_dep])
