//! How a text is divided into cells, and what is written round them.

use std::path::Path;

use ghostgrid::import::{self, Options, Survey};

use super::{assert_notes, assert_reads, assert_reads_with, assert_rejects, lines};

const HOOK: &str = "######/#P #X#/##   #/######";

#[test]
fn cells_are_found_however_they_are_spaced() {
    for text in [
        "111111/120131/110001/111111",
        "1 1 1 1 1 1/1 2 0 1 3 1/1 1 0 0 0 1/1 1 1 1 1 1",
        "  1.0  1.0 1.0 1.0 1.0 1.0/1.0 2.0 0.0 1.0 3.0 1.0/1 1 0 0 0 1/1 1 1 1 1 1",
        "1, 1, 1, 1, 1, 1,/1, 2, 0, 1, 3, 1,/1, 1, 0, 0, 0, 1,/1, 1, 1, 1, 1, 1,",
        " # # # # # #/ # S   # E #/ # #       #/ # # # # # #",
        "#  #  #  #  #  #/#  S  _  #  E  #/#  #  _  _  _  #/#  #  #  #  #  #",
        "#,#,#,#,#,#/#,S,_,#,E,#/#,#,_,_,_,#/#,#,#,#,#,#",
        "#\t#\t#\t#\t#\t#/#\tS\t\t#\tE\t#/#\t#\t\t\t\t#/#\t#\t#\t#\t#\t#",
        "████████████/██S   ██ E██/████      ██/████████████",
        "⬛⬛⬛⬛⬛⬛/⬛🐭⬜\u{fe0f}⬛🧀⬛/⬛⬛⬜⬜⬜⬛/⬛⬛⬛⬛⬛⬛",
        "######/#S\u{a0}#E#/##\u{a0}\u{a0}\u{a0}#/######",
        "\"######\",/\"#S #E#\",/\"##   #\",/\"######\"",
        "[1, 1, 1, 1, 1, 1]/[1, 2, 0, 1, 3, 1]/[1, 1, 0, 0, 0, 1]/[1, 1, 1, 1, 1, 1]",
        "```/######/#S #E#/##   #/######/```",
        "|#|#|#|#|#|#|/|#|S| |#|E|#|/|#|#| | | |#|/|#|#|#|#|#|#|",
        "######//#S #E#//##   #//######",
    ] {
        for name in ["a.txt", "a.maze", "a", "a.map"] {
            assert_reads(name, &lines(text), HOOK);
        }
    }
    assert_reads("a.csv", &lines("XXXXXX/XAOXBX/XXOOOX/XXXXXX"), HOOK);
}

#[test]
fn the_gaps_between_spaced_cells_can_be_made_tiles() {
    let text = lines("# # #/P . X/# # #");
    let file = assert_reads("a.txt", &text, "###/P.X/###");
    assert!(file.notes[0].remedy.ends_with("--legend 'gap=floor'"));
    assert_reads_with("a.txt", &text, "gap=floor", "# # #/P . X/# # #");
    assert_reads_with(
        "a.txt",
        &text.replace(' ', ","),
        "gap=mud",
        "#,#,#/P,.,X/#,#,#",
    );
    assert_reads("a.level", &text, "# # #/P . X/# # #");
    assert_reads("a.txt", &format!("---\n{text}"), "# # #/P . X/# # #");
    let slipped = "# # # #/# P . #/# ## #/# X . #/# # # #";
    assert_rejects("a.txt", &lines(slipped), "a.txt:3:1: error: most rows");
    assert_reads_with("a.txt", &lines(slipped), "gap=floor", slipped);
    assert_reads("a.txt", "P G X", "P G X");
}

#[test]
fn a_title_is_the_name_and_other_captions_get_a_note() {
    for grid in [
        "######/#S #E#/##   #/######",
        "111111/120131/110001/111111",
        "1 1 1 1 1 1/1 2 0 1 3 1/1 1 0 0 0 1/1 1 1 1 1 1",
        "1,1,1,1,1,1/1,2,0,1,3,1/1,1,0,0,0,1/1,1,1,1,1,1",
    ] {
        for name in ["a.txt", "a.csv"] {
            for above in ["Easy/", "Easy//", "Easy/----/"] {
                let file = assert_reads(name, &lines(&format!("{above}{grid}")), HOOK);
                assert_eq!(file.level.header.name, "Easy");
            }
            for (above, below) in [
                ("4 6/", ""),
                ("6,4/", ""),
                ("4/6/", ""),
                ("6x4/1 1/4 1/", ""),
                ("# walls are solid/#/", ""),
                ("width=6/height=4/", ""),
                ("", "/(1, 1)/(4, 1)"),
                ("", "//Find the way out, if you can."),
            ] {
                let file = assert_reads(name, &lines(&format!("{above}{grid}{below}")), HOOK);
                assert_notes(&file, "skipped");
                assert!(!file.is_own_format);
            }
        }
    }
}

#[test]
fn a_line_of_settings_as_wide_as_the_map_is_not_a_row() {
    let text = lines("06x04+/######/#S #E#/##   #/######");
    assert_notes(&assert_reads("a.txt", &text, HOOK), "`06x04+`");
}

#[test]
fn headings_that_count_the_rows_and_columns_are_skipped() {
    for text in [
        "0,1,2,3,4,5/1,1,1,1,1,1/1,2,0,1,3,1/1,1,0,0,0,1/1,1,1,1,1,1",
        ",0,1,2,3,4,5/0,1,1,1,1,1,1/1,1,2,0,1,3,1/2,1,1,0,0,0,1/3,1,1,1,1,1,1",
        "A;B;C;D;E;F/1;1;1;1;1;1/1;2;0;1;3;1/1;1;0;0;0;1/1;1;1;1;1;1",
    ] {
        assert_notes(&assert_reads("a.csv", &lines(text), HOOK), "skipped");
    }
    assert_reads("a.csv", &lines("0,1,2,3/0,0,0,0"), "_#PX/____");
    let tiled = lines("0,1,2,3,4/8,-1,-1,-1,9/16,17,18,19,20");
    assert_reads("a.csv", &tiled, "#####/#___#/#####");
    assert_rejects("a.csv", &lines("#REF!,1,1,1/1,2,3,1/1,1,1,1"), "`#REF!`");
}

#[test]
fn a_file_of_several_mazes_gives_the_first_or_the_one_asked_for() {
    let text = lines("####/#SE#/####//#####/#E S#/#####");
    assert_notes(&assert_reads("a.txt", &text, "####/#PX#/####"), "2 maps");
    let pick = |name: &str| Options {
        level: Some(name.into()),
        ..Options::default()
    };
    let parse = |name| import::parse_with(Path::new("a.txt"), text.as_bytes(), &pick(name));
    assert_eq!(parse("2").unwrap().level.size().width(), 5);
    assert!(parse("3").unwrap_err().to_string().contains("1, 2"));
    let survey = Survey::parse(Path::new("a"), text.as_bytes(), &Options::default());
    assert_eq!(survey.unwrap().level_names(), ["1", "2"]);

    // These could as well be one maze with a slip in it.
    assert_rejects("a.txt", &lines("###/#S#/# #//# #/#E#/###"), "a.txt:4:1");
    assert_rejects(
        "a.txt",
        &lines("###/#S#/# #/halfway/# #/#E#/###"),
        "a.txt:4:1",
    );
}

#[test]
fn walls_drawn_as_lines_make_a_tile_of_each_cell_wall_and_post() {
    let expected = "#######/#P  #X#/### # #/#     #/#######";
    for text in [
        " - - -/|S  |E|/ -/|     |/ - - -",
        "+-+-+-+/|S  |E|/+-+ + +/|     |/+-+-+-+",
        "+---+---+---+/| S     | E |/+---+   +   +/|           |/+---+---+---+",
        "o---o---o---o/| S     | G |/o---o   o   o/|           |/o---o---o---o",
        "  .--.--.--./  |S    |G |/  .--.  .  ./  |        |/  .--.--.--.",
        "┌───────┬───┐/│ S     │ E │/├───╴   ╵   │/│           │/└───────────┘",
        "+--+--+--+/|S    |  |/|     | E|/+--+  +  +/|        |/|        |/+--+--+--+",
    ] {
        let file = assert_reads("a.txt", &lines(text), expected);
        assert_notes(&file, "7 × 5");
    }
    let unmarked = expected.replace(['P', 'X'], " ");
    for text in [" _____/|_  | |/|_____|", " __ __ __/|__   |  |/|__ __ __|"] {
        assert_reads("a.txt", &lines(text), &unmarked);
    }
    let room = lines("+----+/|S  E|/+----+");
    assert_reads("a.txt", &room, "######/#P  X#/######");
    // Off the lattice, each character is a tile.
    let uneven = lines("+--+-+/|S |E|/|    |/+----+");
    assert_reads("a.txt", &uneven, "######/#P #X#/#    #/######");
}

#[test]
fn a_micromouse_goal_of_several_cells_is_its_first() {
    let text = lines("o---o---o/| G   G |/o   o---o/| S     |/o---o---o");
    let file = assert_reads("a.txt", &text, "#####/#X  #/# ###/#P  #/#####");
    assert_notes(&file, "2 cells are marked G");
}

#[test]
fn walls_listed_by_the_sides_of_each_cell_are_read() {
    let file = assert_reads(
        "a.txt",
        &lines("D3B/D46//0,0/2,0/ESEN"),
        "#######/#P  #X#/### # #/#     #/#######",
    );
    assert_notes(&file, "ESEN");
    let table = "  cell  ,E,W,N,S/\"(1, 1)\",1,0,0,0/\"(2, 1)\",1,0,0,0/\
                 \"(1, 2)\",0,1,0,1/\"(2, 2)\",0,1,1,0";
    assert_reads("a.csv", &lines(table), "#####/#   #/### #/#   #/#####");
}

#[test]
fn what_a_layout_drops_or_ignores_gets_a_note() {
    let file = assert_reads("a.lay", &lines("%%%%/%P?.%%/%%%%"), "####/#P ./####");
    assert_notes(&file, "longer row is dropped");
    assert_notes(&file, "no `?`");
    assert_reads("a.lay", &lines("###/#P#/###"), "###/#P#/###");
}
