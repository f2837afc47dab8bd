//! An X server of the test's own, and the game running on it.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub const SCREEN: &str = "1600x1000";

pub type Cell = (u64, u64);

/// Asks again and again until there is an answer.
#[track_caller]
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(25));
    }
}

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let program = command.get_program().to_owned();
        Self(command.spawn().unwrap_or_else(|error| panic!("the window tests need {program:?}: {error}")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub display: String,
    folder: TempDir,
    server: Process,
}

impl Desktop {
    pub fn start() -> Self {
        Self::of_size(SCREEN)
    }

    pub fn of_size(screen: &str) -> Self {
        // Otherwise the server would start over each time that a tool which waits for the game leaves.
        Self::with(screen, &["-noreset"])
    }

    pub fn with(screen: &str, options: &[&str]) -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-screen", "0", &format!("{screen}x24"), "-nolisten", "tcp"]).args(options);
        let mut server = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let desktop = Self { display: format!(":{}", number.trim()), folder: tempfile::tempdir().unwrap(), server };
        // No sound device, whatever the machine has, unless a test declares one.
        desktop.write("alsa.conf", "");
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Saves a file as many editors do: under another name, which is then changed.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        let draft = self.path("draft.tmp");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&draft, contents).unwrap();
        fs::rename(draft, path).unwrap();
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let root = Some(self.path("root")).filter(|root| root.exists());
        command.current_dir(self.folder.path()).env("DISPLAY", &self.display).env("HOME", self.folder.path());
        command.env("GEMWRIGHT_ROOT", root.as_deref().unwrap_or(Path::new(env!("CARGO_MANIFEST_DIR"))));
        command.env("GEMWRIGHT_LANGUAGE", "en");
        command.env("GEMWRIGHT_HOME", self.path("home")).env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    /// Runs a tool with arguments that are separated by spaces. Gives its output, if it succeeds.
    pub fn tool(&self, program: &str, arguments: &str) -> Option<String> {
        let output = self.command(program).args(arguments.split_whitespace()).output();
        let output = output.unwrap_or_else(|error| panic!("the window tests need {program}: {error}"));
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn window_manager(&self) -> Process {
        let manager = Process::spawn(self.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()));
        // It announces itself before it listens, and may miss a window that opens in between.
        eventually("the window manager to obey", || {
            self.tool("wmctrl", "-n 3")?;
            self.tool("wmctrl", "-d").filter(|desktops| desktops.lines().count() == 3)
        });
        manager
    }

    /// What `run` makes of the moves in a line of the trace.
    pub fn run(&self, arguments: &str, line: &Value) -> Value {
        let mut command = self.command(env!("CARGO_BIN_EXE_gemwright"));
        command.args(["run", "--json"]).args(arguments.split_whitespace());
        for played in line["moves"].as_array().unwrap() {
            command.args(["--move", played.as_str().unwrap()]);
        }
        serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
    }

    /// Starts the game, and waits until its window takes input.
    pub fn launch(&self, arguments: &str) -> Game<'_> {
        self.launch_with(self.command(env!("CARGO_BIN_EXE_gemwright")), arguments)
    }

    /// As [`Self::launch`], where `command` starts the game.
    pub fn launch_with(&self, mut command: Command, arguments: &str) -> Game<'_> {
        command.args(arguments.split_whitespace()).stdout(Stdio::piped());
        let mut process = Process::spawn(command.stderr(fs::File::create(self.path("stderr")).unwrap()));
        let (sender, trace) = mpsc::channel();
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || {
            for line in lines {
                let _ = sender.send(line);
            }
        });
        let window = eventually("the window", || {
            assert!(process.0.try_wait().unwrap().is_none(), "the game ended: {}", self.stderr());
            self.tool("xdotool", "search --onlyvisible --class Gemwright")
        });
        let game = Game { desktop: self, process, window, trace, line: Value::Null };
        // With no window manager, the keyboard follows the pointer.
        game.act(&format!("mousemove --window {} 2 2", game.window));
        game
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.path("stderr")).unwrap()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked politely, the server removes its socket.
        self.tool("kill", &self.server.0.id().to_string());
        let _ = self.server.0.wait();
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub window: String,
    trace: Receiver<String>,
    /// The last line of the trace that was read.
    pub line: Value,
}

impl Game<'_> {
    /// Sends xdotool commands. If the window has closed they go nowhere, and whatever the test expects next tells.
    #[track_caller]
    pub fn act(&self, commands: &str) {
        let sent = self.desktop.tool("xdotool", commands).is_some();
        assert!(sent || self.title().is_empty(), "xdotool {commands}: {}", self.desktop.stderr());
    }

    /// Taps keys, with no pause between them.
    pub fn keys(&self, names: &str) {
        self.act(&format!("key --delay 0 {names}"));
    }

    /// The command that puts the pointer on a cell.
    pub fn to(&self, (x, y): Cell) -> String {
        let view = |key: &str| self.line["view"][key].as_f64().unwrap();
        let middle = |corner: &str, index: u64| (view(corner) + (index as f64 - 0.5) * view("cell")) as u64;
        format!("mousemove --window {} {} {}", self.window, middle("x", x), middle("y", y))
    }

    /// Clicks cells, with no time between a button's going down and its coming up.
    pub fn click(&self, cells: &[Cell]) {
        let clicks: Vec<String> = cells.iter().map(|&cell| self.to(cell) + " mousedown 1 mouseup 1").collect();
        self.act(&clicks.join(" "));
    }

    /// Waits for the next line of the trace.
    #[track_caller]
    pub fn ready(&mut self) -> Value {
        let line = self.trace.recv_timeout(PATIENCE);
        let line = line.unwrap_or_else(|_| panic!("no trace after {}: {}", self.line, self.desktop.stderr()));
        self.line = serde_json::from_str(&line).unwrap();
        self.line.clone()
    }

    /// Reads the trace as far as it has come.
    pub fn catch_up(&mut self) {
        if let Some(line) = self.trace.try_iter().last() {
            self.line = serde_json::from_str(&line).unwrap();
        }
    }

    /// The cells of one of the moves that are legal now.
    pub fn legal_move(&self, index: usize) -> Vec<Cell> {
        let legal = self.line["legal_moves"].as_array().unwrap();
        let cells = legal[index % legal.len()].as_str().unwrap().split(' ').filter_map(|part| part.split_once(','));
        cells.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
    }

    pub fn title(&self) -> String {
        self.desktop.tool("xdotool", &format!("getwindowname {}", self.window)).unwrap_or_default()
    }

    /// Waits for the screen of this name.
    #[track_caller]
    pub fn shows(&self, name: &str) {
        let wanted = if name.is_empty() { "Gemwright".into() } else { format!("{name} - Gemwright") };
        let mut shown = String::new();
        eventually(&format!("`{wanted}`"), || {
            let title = self.title();
            if title != shown {
                println!("the window shows `{title}`");
                shown = title;
            }
            (shown == wanted).then_some(())
        });
    }

    #[track_caller]
    pub fn has_size(&self, width: u32, height: u32) {
        eventually(&format!("a window of {width}x{height}"), || {
            let geometry = self.desktop.tool("xdotool", &format!("getwindowgeometry {}", self.window))?;
            geometry.ends_with(&format!(" {width}x{height}")).then_some(())
        });
    }

    pub fn ended(mut self) -> ExitStatus {
        eventually("the game to end", || self.process.0.try_wait().unwrap())
    }

    pub fn quit(self) {
        self.keys("ctrl+q");
        let desktop = self.desktop;
        assert!(self.ended().success(), "{}", desktop.stderr());
    }
}
