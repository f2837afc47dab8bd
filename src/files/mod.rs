//! Finds and reads mods and shipped files, and keeps reads inside their folders.
