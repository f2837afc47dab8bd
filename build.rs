//! Embeds the shipped files anew when one is added, which the compiler alone would not notice.

fn main() {
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=tests/fixtures");
}
