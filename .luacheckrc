std = "lua54"
max_line_length = 120
read_globals = { "rules", "board", "game", "fx" }
exclude_files = { "target" }

-- The editor's definitions declare the API, with no bodies.
files["scripts/meta"] = { globals = { "rules", "board", "game", "fx" }, unused_args = false }
