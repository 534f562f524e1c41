//! A private X server with the game running on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bevy::math::{Rect, Vec2};

use crate::common::Folder;

const WIDTH: usize = 1700;
const HEIGHT: usize = 1300;
const PATIENCE: Duration = Duration::from_secs(60);

/// The colours of the middle of a water tile: in play and the editor, and in the lab.
const WATER: [[u8; 3]; 2] = [[0x0c, 0x35, 0x60], [0x14, 0x4a, 0x80]];

const PANELS: [[u8; 3]; 1] = [[0x0e, 0x13, 0x29]];

pub struct Desktop {
    pub folder: Folder,
    display: String,
    server: Child,
    game: Option<Child>,
    window: String,
    /// How much of the log has been waited for.
    log_read: usize,
    /// Drawing in software takes every core there is, so the tests take turns.
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// None where Xvfb or xdotool is missing, except in CI, where that is a failure.
    pub fn new(folder: Folder) -> Option<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let screen = format!("{WIDTH}x{HEIGHT}x24");
        let server = Command::new("xdotool")
            .arg("version")
            .output()
            .and_then(|_| {
                let mut server = Command::new("Xvfb");
                server
                    .args([
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-screen",
                        "0",
                        &screen,
                        "-fbdir",
                    ])
                    .arg(folder.path());
                server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
            });
        let Ok(mut server) = server else {
            assert!(
                std::env::var_os("CI").is_none(),
                "Xvfb and xdotool are needed in CI"
            );
            eprintln!("skipped: install xvfb and xdotool to test the window");
            return None;
        };
        let number = BufReader::new(server.stdout.take()?)
            .lines()
            .next()
            .expect("Xvfb starts")
            .unwrap();
        Some(Self {
            folder,
            display: format!(":{number}"),
            server,
            game: None,
            window: String::new(),
            log_read: 0,
            _turn,
        })
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.folder.command(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("RUST_LOG", "ghostgrid=debug")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn open(&mut self, arguments: &str) {
        self.open_with(self.command(arguments));
    }

    /// Kills any game that is running, starts another, and waits until it is drawing.
    pub fn open_with(&mut self, mut command: Command) {
        self.kill_game();
        let log = std::fs::File::create(self.folder.path().join("log")).unwrap();
        (self.game, self.log_read) = (Some(command.stderr(log).spawn().unwrap()), 0);
        self.expect_log("level loaded");
        self.window = self
            .xdotool("search --sync --onlyvisible --name Ghostgrid")
            .trim()
            .into();
        self.xdotool(&format!("windowfocus --sync {}", self.window));
        self.wait_until("the panels are drawn", |desktop| {
            desktop.bounds_of(&PANELS).is_some()
        });
        self.settle();
    }

    pub fn kill_game(&mut self) {
        if let Some(mut game) = self.game.take() {
            game.kill().ok();
            game.wait().unwrap();
        }
    }

    /// Says whether the game ended well.
    pub fn wait_for_exit(&mut self) -> bool {
        self.wait_until("the window closes", |desktop| {
            desktop.bounds_of(&PANELS).is_none()
        });
        self.game.take().unwrap().wait().unwrap().success()
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let mut command = Command::new("timeout");
        let output = command
            .args(["60", "xdotool"])
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        assert!(output.status.success(), "xdotool {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.xdotool(&format!(
            "windowsize --sync {} {width} {height}",
            self.window
        ));
        self.settle();
    }

    /// Moves the pointer, and then does `actions`.
    pub fn at(&self, point: Vec2, actions: &str) {
        self.xdotool(&format!(
            "mousemove {} {} {actions}",
            point.x as i32, point.y as i32
        ));
    }

    pub fn key(&self, key: &str) {
        self.xdotool(&format!("key {key}"));
        self.settle();
    }

    /// Lets a few frames go by.
    pub fn settle(&self) {
        std::thread::sleep(Duration::from_millis(500));
    }

    pub fn log(&self) -> String {
        self.folder.read("log")
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "gave up waiting until {what}. The log:\n{}",
                self.log()
            );
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    /// Waits for `words` to appear in the log, after whatever was last waited for.
    #[track_caller]
    pub fn expect_log(&mut self, words: &str) {
        self.wait_until(words, |desktop| {
            desktop.log()[desktop.log_read..].contains(words)
        });
        self.log_read += self.log()[self.log_read..].find(words).unwrap() + words.len();
    }

    /// The smallest box round the pixels of these colours.
    fn bounds_of(&self, colours: &[[u8; 3]]) -> Option<Rect> {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - WIDTH * HEIGHT * 4..].as_chunks::<4>().0;
        let matches = |&[blue, green, red, _]: &[u8; 4]| {
            colours.iter().any(|colour| {
                colour
                    .iter()
                    .zip([red, green, blue])
                    .all(|(a, b)| a.abs_diff(b) <= 1)
            })
        };
        // Three in a row, so that a blend of two other colours along an edge does not count.
        let found = pixels
            .windows(3)
            .enumerate()
            .filter(|(_, run)| run.iter().all(matches));
        let points =
            found.map(|(place, _)| Vec2::new((place % WIDTH + 1) as f32, (place / WIDTH) as f32));
        points
            .map(|point| Rect::from_corners(point, point))
            .reduce(|a, b| a.union(b))
    }

    /// Where each tile is drawn, going by the screen alone. The level must be `width` by `height`,
    /// with water in its top left and bottom right corners.
    pub fn tiles(&self, width: i32, height: i32) -> impl Fn(i32, i32) -> Vec2 + use<> {
        self.wait_until("water is drawn", |desktop| {
            desktop.bounds_of(&WATER).is_some()
        });
        let map = self.bounds_of(&WATER).unwrap();
        move |x, y| {
            map.min
                + map.size()
                    * Vec2::new(
                        (x as f32 + 0.5) / width as f32,
                        (y as f32 + 0.5) / height as f32,
                    )
        }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.kill_game();
        // Asked politely, the server removes its socket.
        Command::new("kill")
            .arg(self.server.id().to_string())
            .status()
            .map(drop)
            .or_else(|_| self.server.kill())
            .ok();
        self.server.wait().ok();
    }
}
