//! Embeds `scripts/` and `assets/` anew when a file is added to them, which the compiler alone would not notice.

fn main() {
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=assets");
}
