//! What every command that writes a file must keep.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::common::Folder;

#[test]
fn a_save_follows_links_and_keeps_permissions() {
    let folder = Folder::with_level("P");
    fs::set_permissions(folder.path().join("a.level"), Permissions::from_mode(0o640)).unwrap();
    symlink("a.level", folder.path().join("link.level")).unwrap();
    assert_eq!(
        folder.run("convert classic link.level --force").status,
        Some(0)
    );
    assert!(
        folder.path().join("link.level").is_symlink() && folder.read("a.level").contains("---")
    );
    assert_eq!(
        folder
            .path()
            .join("a.level")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
}

/// A limit on file size stops the write part-way: with a fatal signal, or with an error.
#[test]
fn a_save_that_is_killed_or_fails_part_way_leaves_the_old_file_whole() {
    for (preamble, status) in [("", None), ("trap '' XFSZ;", Some(2))] {
        let folder = Folder::with_level("P.X");
        let script = format!(
            "{preamble} ulimit -c 0; ulimit -f 8; exec \"$0\" generate prim --size 301x301 -o a.level --force"
        );
        let output = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_ghostgrid")])
            .current_dir(folder.path())
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), folder.read("a.level").as_str()),
            (status, "P.X")
        );
    }
}
