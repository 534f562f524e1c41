//! What every command that writes a file must keep.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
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

#[test]
fn a_save_keeps_the_owner_and_the_group() {
    for command in [
        "convert classic a.level",
        "generate prim --size 9x9 -o a.level",
    ] {
        let folder = Folder::with_level("P");
        let path = folder.path().join("a.level");
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        // Only root can do this, and only root could take the file over. Others keep their own.
        chown(&path, Some(4321), Some(8765)).ok();
        let before = path.metadata().unwrap();

        assert_eq!(folder.run(&format!("{command} --force")).status, Some(0));
        let after = path.metadata().unwrap();
        assert!(after.len() > before.len());
        assert_eq!(
            (after.uid(), after.gid(), after.mode()),
            (before.uid(), before.gid(), before.mode())
        );
    }
}

#[test]
fn a_save_into_a_missing_folder_names_the_folder() {
    let folder = Folder::with_level("P");
    symlink("gone/b.level", folder.path().join("link.level")).unwrap();
    for (command, words) in [
        (
            "convert classic nodir/x.level",
            "the folder nodir does not exist",
        ),
        (
            "generate prim --size 9x9 -o no/dir/x.csv",
            "the folder no/dir does not exist",
        ),
        (
            "convert classic link.level",
            "the folder gone does not exist",
        ),
        ("convert classic a.level/x.level", "a.level is not a folder"),
    ] {
        folder.run(command).assert_refused(words);
    }
}
