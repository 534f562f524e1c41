//! The real window, under Xvfb, driven with xdotool.
#![cfg(all(feature = "game", feature = "cli", target_os = "linux"))]

#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod editor;
mod keyboard;
mod lab;
mod pixels;
mod play;
mod reloading;
