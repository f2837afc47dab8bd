//! A Wine of the test's own, on a desktop of its own.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use crate::desktop::{Desktop, Game, Process};

pub struct Wine<'a> {
    pub desktop: &'a Desktop,
    server: Process,
}

/// A file of the unpacked archive.
pub fn shipped(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("GEMWRIGHT_FOR_WINDOWS").expect("run these tests through .ci/windows")).join(name)
}

/// As Windows writes it. Wine's drive Z is the root.
pub fn with_drive(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

#[track_caller]
pub fn text_of(output: Output) -> String {
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{}: {text}{}", output.status, String::from_utf8_lossy(&output.stderr));
    text
}

impl<'a> Wine<'a> {
    pub fn start(desktop: &'a Desktop) -> Self {
        let server = Process::spawn(desktop.command("wineserver").args(["--foreground", "--persistent"]));
        let wine = Self { desktop, server };
        // The first program starts Wine's services, which would keep its pipes open.
        let first = wine.command("cmd").args(["/c", "exit"]).stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(first.unwrap().success());
        wine
    }

    /// The game gets nothing from the checkout, and the archive's folder is on the path.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = self.desktop.command("wine");
        command.arg(program.as_ref()).stdin(Stdio::null()).env_remove("GEMWRIGHT_ROOT").env("LC_ALL", "C.UTF-8");
        command.env("GEMWRIGHT_HOME", with_drive(&self.desktop.path("home"))).env("WINEPATH", with_drive(&shipped("")));
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(shipped("gemwright.exe")).args(arguments).output().unwrap()
    }

    pub fn run_on_linux(&self, arguments: &[&str]) -> Output {
        self.desktop.command(env!("CARGO_BIN_EXE_gemwright")).args(arguments).output().unwrap()
    }

    /// Has cmd.exe run a line.
    pub fn shell(&self, line: &str) -> Output {
        // In a batch file, a percent sign is written twice.
        self.desktop.write("line.bat", format!("@{}\r\n@exit %errorlevel%\r\n", line.replace('%', "%%")));
        self.command("cmd").args(["/c", "line.bat"]).output().unwrap()
    }

    pub fn launch(&self, arguments: &str) -> Game<'a> {
        self.desktop.launch_with(self.command(shipped("gemwright.exe")), arguments)
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        // Asked in this way, the server first ends its programs.
        self.desktop.tool("kill", &format!("-INT {}", self.server.0.id()));
        let _ = self.server.0.wait();
    }
}
