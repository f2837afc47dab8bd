# shellcheck shell=bash
# Sourced by the scripts that build for Windows on Linux. `prepare_windows_target` makes `--target $windows` work.

windows=x86_64-pc-windows-gnu
windows_cache="${XDG_CACHE_HOME:-$HOME/.cache}/gemwright-windows"

has_std() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

prepare_windows_target() {
  if ! command -v x86_64-w64-mingw32-gcc >/dev/null; then
    echo "error: there is no C compiler for Windows" >&2
    echo "help: on Debian and Ubuntu, install gcc-mingw-w64-x86-64-win32" >&2
    return 1
  fi
  if ! has_std $windows && ! rustup target add $windows; then
    use_own_std
  fi
}

# For a Rust that rustup cannot add to. It builds the standard library, once, from conda-forge's copy of the source.
use_own_std() {
  local version folder
  version=$(rustc --version | cut -d ' ' -f 2)
  folder="$windows_cache/std-$version"
  local source="$folder/source/lib/rustlib/src/rust/library" lib="$folder/sysroot/lib/rustlib/$windows/lib"
  if [ ! -f "$lib/rsend.o" ]; then
    micromamba create -y -q -p "$folder/source" -c conda-forge "rust-src=$version"
    RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zforce-unstable-if-unmarked cargo build --locked --release --target $windows \
      --manifest-path "$source/sysroot/Cargo.toml" --features backtrace --target-dir "$folder/target"
    mkdir -p "$lib"
    cp "$folder/target/$windows/release/deps/"*.{rlib,rmeta} "$lib"
    for object in rsbegin rsend; do
      RUSTC_BOOTSTRAP=1 rustc --target $windows --emit=obj -o "$lib/$object.o" "$source/rtstartup/$object.rs"
    done
  fi
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="--sysroot $folder/sysroot"
}
