//! The real window, under Xvfb, driven with xdotool.
#![cfg(all(feature = "game", target_os = "linux"))]

#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod editor;
mod lab;
mod play;
mod reloading;
