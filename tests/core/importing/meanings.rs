//! What the evidence says that cells mean, and when it does not say.

use super::{assert_reads, assert_reads_with, lines, offered, parse};
use crate::common::level;

#[test]
fn walls_and_ends_are_worked_out_and_reported() {
    for (text, legend) in [
        (
            "XXXXX/XS XE/X   X/XXXXX",
            "E=goal S=hero space=floor X=wall",
        ),
        (
            "#####/#A #B/#   #/#####",
            "#=wall A=hero B=goal space=floor",
        ),
        ("@@@@@/@S-@G/@---@/@@@@@", "-=floor @=wall G=goal S=hero"),
        ("*****/*s0*f/*000*/*****", "*=wall 0=floor f=goal s=hero"),
        (
            "#####/#o #*/#   #/#####",
            "#=wall *=goal o=hero space=floor",
        ),
        ("kkkkk/kSnkE/knnnk/kkkkk", "E=goal k=wall n=floor S=hero"),
        (
            "#####/#S #E/# k #/#####",
            "#=wall E=goal k=floor S=hero space=floor",
        ),
        ("11111/12019/10001/11111", "0=floor 1=wall 2=hero 9=goal"),
    ] {
        let file = assert_reads("a.txt", &lines(text), "#####/#P #X/#   #/#####");
        assert_eq!(file.worked_out.unwrap().to_string(), legend);
    }
}

#[test]
fn a_file_that_keeps_to_its_convention_has_nothing_worked_out() {
    for (name, text) in [("a.txt", "#P./G,X"), ("a.csv", "1,2,./G,\",\",3")] {
        let file = assert_reads(name, &lines(text), "#P./G,X");
        assert_eq!((file.worked_out, file.notes), (None, vec![]));
        assert_eq!(file.is_own_format, name == "a.txt");
    }
}

#[test]
fn numbers_mean_what_tutorials_and_tiled_mean_by_them() {
    let pac_man = "[[1,1,1,1,1,1],[1,3,2,2,2,1],[1,2,0,2,3,1],[1,1,1,1,1,1]]";
    assert_reads("a.json", pac_man, "######/#o...#/#._.o#/######");
    assert_reads("a.csv", &lines("-1,-1,12,-1/-1,40,-1,-1"), "__#_/_#__");
    let room = lines("0,1,1,2/8,-1,-1,9/8,-1,-1,9/16,17,17,18");
    assert_reads("a.csv", &room, "####/#__#/#__#/####");
    assert_reads(
        "a.txt",
        &lines("%%%%%/%P %./%   %/%%%%%"),
        "#####/#P #./#   #/#####",
    );
}

#[test]
fn obstacles_on_open_ground_are_not_taken_for_paths() {
    let field = "0,0,0,0,0,0/0,2,1,0,0,0/0,0,1,0,1,0/0,0,1,0,0,3/0,0,0,0,0,0";
    assert_reads("a.csv", &lines(field), "______/_P#___/__#_#_/__#__X/______");
}

#[test]
fn where_two_readings_are_plausible_each_offered_legend_works() {
    for (name, text, cause, meant) in [
        (
            "a.txt",
            "#####/#S==#/###=#/#E==#/#####",
            "no floor",
            "#####/#P  #/### #/#X  #/#####",
        ),
        (
            "a.csv",
            "0,0,0,0,0/0,2,1,1,0/0,0,0,1,0/0,3,1,1,0/0,0,0,0,0",
            "round the edge",
            "#####/#P__#/###_#/#X__#/#####",
        ),
        (
            "a.txt",
            "1 0 0 0/1 1 0 1/0 1 0 0/1 1 1 1",
            "joins up",
            "_###/__#_/#_##/____",
        ),
        (
            "a.txt",
            "OOOOO/OS  O/OOO O/OE  O/OOOOO",
            "no #",
            "#####/#P  #/### #/#X  #/#####",
        ),
        (
            "a.txt",
            "#####/#q k#/#####",
            "`q` and `k`",
            "#####/#X P#/#####",
        ),
        (
            "a.txt",
            "#####/#S'E#/# ' #/#####",
            "`'`",
            "#####/#P#X#/# # #/#####",
        ),
        (
            "a.csv",
            "1,1,1,1,1/1,0,2,0,1/1,0,2,0,1/1,1,1,1,1",
            "`2`",
            "#####/#_#_#/#_#_#/#####",
        ),
        (
            "a.csv",
            "-1,-1,-1,-1/-1,0,0,-1/-1,-1,-1,-1",
            "Tiled",
            "####/#__#/####",
        ),
        (
            "a.txt",
            "S 3 5 1/1 # 3 5/1 1 1 E",
            "`3` and `5`",
            "P,~_/_#,~/___X",
        ),
    ] {
        let text = lines(text);
        let error = parse(name, &text, "").unwrap_err();
        assert!(error.diagnostics[0].problem.contains(cause), "{error}");
        let read = |legend: &String| parse(name, &text, legend).unwrap().level;
        let levels: Vec<_> = offered(&error).iter().map(read).collect();
        let is_offered = levels.iter().any(|it| it.rows().eq(level(meant).rows()));
        assert!(levels.len() > 1 && is_offered, "{error}");
    }
}

#[test]
fn part_of_a_legend_is_enough_to_settle_a_doubt() {
    let text = lines("0,0,0,0,0/0,2,1,1,0/0,0,0,1,0/0,3,1,1,0/0,0,0,0,0");
    for legend in ["0=wall", "1=floor", "0=wall 1=floor", "1=floor other=wall"] {
        assert_reads_with("a.csv", &text, legend, "#####/#P__#/###_#/#X__#/#####");
    }
    for legend in ["1=wall", "0=floor"] {
        assert_reads_with("a.csv", &text, legend, "_____/_P##_/___#_/_X##_/_____");
    }
    let letters = lines("XXXX/XqOX/XOkX/XXXX");
    assert_reads_with("a.txt", &letters, "q=hero k=goal", "####/#P_#/#_X#/####");
}

#[test]
fn a_legend_for_many_kinds_is_short_enough_to_paste() {
    let row = |y: usize| {
        (0..20)
            .map(|x| (300 + 20 * y + x).to_string())
            .collect::<Vec<_>>()
    };
    let text: String = (0..20).map(|y| row(y).join(",") + ",0,0\n").collect();
    let error = parse("a.csv", &text, "").unwrap_err();
    for legend in offered(&error) {
        assert!(
            legend.len() < 100 && parse("a.csv", &text, &legend).is_ok(),
            "{error}"
        );
    }
}
