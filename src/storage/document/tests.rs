use std::fs;

use super::*;
use crate::storage::store::Store;
use crate::storage::target::{SaveError, suggested_path};

const NO_STORE: Store = Store { folder: None };

fn open(path: &Path) -> Document {
    Document::for_editing(Origin::File(path.into()), &default()).unwrap()
}

#[test]
fn saving_keeps_comments_and_asks_before_replacing_what_changed_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.level");
    fs::write(&path, "# Mine.\nname = A\n---\nP_\n").unwrap();
    let mut document = open(&path);
    document.editor.paint([Tile::new(1, 0)], Square::Goal);
    let write = |target: &Target| target.write(document.level(), &NO_STORE);
    let target = write(document.target().unwrap()).unwrap();
    let saved = fs::read_to_string(&path).unwrap();
    assert_eq!(saved, "# Mine.\nname = A\n---\nPX\n");

    fs::write(&path, "P.").unwrap();
    assert_eq!(write(&target), Err(SaveError::WouldReplace));
    assert_eq!(fs::read_to_string(&path).unwrap(), "P.");
    assert!(write(&Target::as_it_is(&path)).is_ok());
}

#[test]
fn an_imported_or_built_in_level_is_never_saved_over_its_source() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("v1.2.csv"), "2,3").unwrap();
    fs::write(folder.path().join("v1.2.level"), "P").unwrap();
    let imported = open(&folder.path().join("v1.2.csv"));
    assert_eq!(imported.target(), None);
    let suggested = suggested_path(imported.source(), &NO_STORE);
    assert_eq!(suggested, folder.path().join("v1.2-2.level"));

    let built_in = Document::for_editing(Origin::named("classic".as_ref()), &default()).unwrap();
    assert_eq!(built_in.target(), None);
}
