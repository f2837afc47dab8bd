std = "lua54"
max_line_length = 120
read_globals = { "rules", "board", "game", "fx" }
exclude_files = { "target" }
