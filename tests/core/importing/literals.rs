//! Arrays as programs have them.

use super::{assert_notes, assert_reads, assert_rejects};

const SMALL: &str = "####/#P #/# X#/####";

#[test]
fn an_array_is_read_in_any_language() {
    for text in [
        "# Don't touch: 1 is wall\nmaze = [[1,1,1,1],  # top\n [1,2,0,1],[1,0,3,1],[1,1,1,1]]\n",
        "maze = np.array([(1,1,1,1), (1,2,0,1), (1,0,3,1), (1,1,1,1)], dtype=int)",
        "[[1. 1. 1. 1.]\n [1. 2. 0. 1.]\n [1. 0. 3. 1.]\n [1. 1. 1. 1.]]",
        "#define N 4\nstatic int m[N][4] = {{1,1,1,1},{1,2,0,1}, /* ] */ {1,0,3,1},{1,1,1,1}};",
        "class A { int[][] m = new int[][] { new int[] {1,1,1,1}, new int[] {1,2,0,1},\n\
         new int[] {1,0,3,1}, new int[] {1,1,1,1} }; void f() { g(1, 2); } }",
        "let m = vec![vec![1,1,1,1], vec![1,2,0,1], vec![1,0,3,1], vec![1,1,1,1]];",
        "char m[][4] = {{'#','#','#','#'},{'#','S',' ','#'},{'#',' ','E','#'},{'#','#','#','#'}};",
        "[[#, #, #, #], [#, S, _, #], [#, _, E, #], [#, #, #, #]]",
        "export default ['XXXX', 'XA X', 'X BX', 'XXXX'];",
        "m = [list(\"####\"), list(\"#S #\"), list(\"# E#\"), list(\"####\")]",
        "char[][] m = {\"####\".toCharArray(), \"#S #\".toCharArray(),\n\
         \"# E#\".toCharArray(), \"####\".toCharArray()};",
        "{\"rows\": [\"\\u2588\\u2588\\u2588\\u2588\", \"█S █\", \"█ E█\", \"████\"]}",
        "MAZE = \"\"\"\n####\n#S #\n# E#\n####\n\"\"\"",
        "const maze = `\n1111\n1201\n1031\n1111`;",
        "const layout = [\n  1,1,1,1,\n  1,2,0,1,\n  1,0,3,1,\n  1,1,1,1\n]",
        "{\"width\": 4, \"cells\": [1,1,1,1,1,2,0,1,1,0,3,1,1,1,1,1]}",
        "M = [1 1 1 1; 1 2 0 1; 1 0 3 1; 1 1 1 1];",
        "[[\"wall\",\"wall\",\"wall\",\"wall\"],[\"wall\",\"start\",\"path\",\"wall\"],\
          [\"wall\",\"path\",\"end\",\"wall\"],[\"wall\",\"wall\",\"wall\",\"wall\"]]",
    ] {
        for name in ["a.json", "a.py", "a.txt", "a"] {
            assert_reads(name, text, SMALL);
        }
    }
    assert_reads(
        "a.py",
        "m = [[True, False, True], [False, False, True]]",
        "#_#/__#",
    );
}

#[test]
fn what_else_an_object_holds_gets_a_note() {
    let text = r#"{"start": [1, 1], "moves": [[0,1],[1,0],[0,-1],[-1,0]],
                   "level": {"grid": [[1,1,1,1],[1,2,0,1],[1,0,3,1],[1,1,1,1]]}}"#;
    assert_notes(&assert_reads("a.json", text, SMALL), "the map is `grid`");
    let wrapped_rows = r#"[{"row": [2,1,3]}, {"row": [0,1,0]}, {"row": [0,0,0]}]"#;
    assert_reads("a.json", wrapped_rows, "P#X/_#_/___");
    let layers = r#"{"ground": [[0,0,0],[0,0,0]], "walls": [[2,1,3],[0,0,0]]}"#;
    assert_notes(&assert_reads("a.json", layers, "P#X/___"), "--level walls");
}

#[test]
fn an_object_for_each_cell_is_read_by_its_sides() {
    // Three cells by two, each as its north, east, south and west.
    let by_rows = ["1011", "1100", "1101", "1011", "0010", "0110"];
    let by_columns = [0, 3, 1, 4, 2, 5].map(|index| by_rows[index]);
    let json = |cells: [&str; 6], keys: [&str; 4], wall: char| {
        let object = |cell: &str| {
            let pair = |(key, side)| format!("\"{key}\": {}", side == wall);
            let pairs: Vec<_> = keys.into_iter().zip(cell.chars()).map(pair).collect();
            format!("{{\"x\": 1, {}}}", pairs.join(", "))
        };
        format!("{{\"cells\": [{}]}}", cells.map(object).join(","))
    };
    for text in [
        json(by_rows, ["north", "east", "south", "west"], '1'),
        json(
            by_columns,
            ["topWall", "rightWall", "bottomWall", "leftWall"],
            '1',
        ),
        json(by_rows, ["up", "right", "down", "left"], '0'),
    ] {
        assert_reads("a.json", &text, "#######/#   # #/### # #/#     #/#######");
    }
}

#[test]
fn a_route_written_under_a_maze_is_not_the_map() {
    let text = "####\n#S #\n# E#\n####\nRoute found: [(1, 1), (2, 1), (2, 2)]";
    assert_reads("a.txt", text, SMALL);
}

#[test]
fn an_array_that_is_not_a_plain_grid_is_refused() {
    assert_rejects("a.json", "[[1,1,1],\n[1] * 3,\n[1,1,1]]", "a.json:2:5");
    assert_rejects("a.json", "[[1,1,1],[1,,1]]", "a.json:1:13");
    assert_rejects("a.json", "[[1,1,1],[1,0", "ends inside this array");
    assert_rejects("a.json", r#"{"name": "tool", "tags": []}"#, "no grid");
    assert_rejects("a.json", "[1,1,1,1,0,1,1,1,1]", "how wide");
    let sides = "[[1,0,0,1],[1,1,0,0]]";
    assert_rejects(
        "a.json",
        &format!("[{sides},{sides},{sides}]"),
        "is an array",
    );
}
