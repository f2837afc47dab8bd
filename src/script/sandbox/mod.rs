//! A Lua that cannot hurt.
