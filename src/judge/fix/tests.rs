use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::candidates;
use super::edit::{Edit, applied, as_fix};
use crate::Format;
use crate::judge::generate::Rng;
use crate::judge::source::Source;
use crate::judge::source::SourceLanguage::{self, Cpp, Java, JavaScript, Python};
use crate::judge::syntax::{Oddity, Tree, oddities};
use crate::judge::watch::Probes;

/// The text after each edit. Its changed lines, put in place, must give the same.
fn edited(language: SourceLanguage, format: Format, text: &str) -> Vec<String> {
    let source = Source { language, text: text.into() };
    let Some(tree) = Tree::parse(&source) else { return Vec::new() };
    Probes::put_into(&tree);
    let after = |edit| {
        let mut lines = Vec::from_iter(text.split('\n').map(String::from));
        as_fix(&source, &[&edit]).edits.into_iter().for_each(|it| lines[it.line - 1] = it.after);
        let whole = applied(&source, &[&edit]).text;
        let code = |text: &str| {
            Vec::from_iter(text.lines().filter(|it| !it.trim().is_empty()).map(String::from))
        };
        assert!(code(&lines.join("\n")) == code(&whole) || text.contains('\r'), "{whole}");
        whole
    };
    candidates::all(&tree, format, "Kaktus\n-1\n").into_iter().map(after).collect()
}

#[test]
fn each_kind_of_slip_has_its_edit() {
    for (language, text, after) in [
        (Python, "print('Kaktus') # 끝\r\n", "print('KAKTUS') # 끝\r\n"),
        (Python, "print(-1)", "print(\"KAKTUS\")"),
        (Python, "r, c = q.pop()", "r, c = q.popleft()"),
        (Python, "r, c = q.pop()", "c, r = q.pop()"),
        (Python, "a = [u for u in b if 0 < u < R]", "a = [u for u in b if 0 <= u < R]"),
        (Python, "if a and t < w[r][c]: f()", "if a and (t < w[r][c] or w[r][c] == -1): f()"),
        (Python, "if a or b and c: f()", "if (a or b) and c: f()"),
        (Python, "w = [[999] * C for _ in R]", "w = [[100000] * C for _ in R]"),
        (Python, "for r in w:\n\tprint(r)", "for r in w:\n\tpass"),
        (Python, "if a:\n  b()\n  c()\nd()", "if a:\n  b()\nc()\nd()"),
        (Python, "if a > 0 and b > 0: f()", "if b > 0: f()"),
        (Python, "v[r][c] == 1", "v[r][c] = 1"),
        (Python, "if left == len(q): f()", "if left == 0: f()"),
        (
            Python,
            "for d in D:\n if g[u][v] == '.':\n  q.append(u)",
            "for d in D:\n if g[u][v] == '.':\n  q.append(u)\n  g[u][v] = 'S'",
        ),
        (
            Python,
            "for d in D:\n if t + 1 < w[u][v]:\n  q.append(u)",
            "for d in D:\n if t + 1 < w[u][v]:\n  q.append(u)\n  w[u][v] = t + 1",
        ),
        (Cpp, "const int INF = 1<<10;", "const int INF = 100000;"),
        (Cpp, "int xs[50], ys[50];", "int xs[2505], ys[2505];"),
        (
            Python,
            "while q:\n spread()\n x = q.pop()\n\n go(x)",
            "while q:\n spread()\n for _ in range(len(q)):\n  x = q.pop()\n\n  go(x)",
        ),
        (
            Python,
            "if w[u][v] == 0: w[u][v] = t + 1",
            "if w[u][v] == 0 or w[u][v] > t + 1: w[u][v] = t + 1",
        ),
        (
            Cpp,
            "void f() {\n for (;;) for (;;) { q.push(b); if (c == 'S') q.push(a); }\n}",
            "void f() {\n decltype(q)::value_type walker;\n \
             for (;;) for (;;) { q.push(b); if (c == 'S') walker = a; }\n q.push(walker);\n}",
        ),
        (Python, "v[r][c] = 1\nq.append((a, b))", "v[r][c] = 1\nq.append((a, b))\nv[a][b] = 1"),
        (Python, "u = x + dx\nv = y + dy\nw[x][y] = 1", "u = x + dx\nv = y + dy\nw[u][v] = 1"),
        (Python, "if g[r][c] in '.': f()", "if g[r][c] in '.D': f()"),
        (Python, "if t < w[r][c] or w[r][c]: f()", "if t < w[r][c] or w[r][c] == -1: f()"),
        (Python, "w = [[0] * 5 for _ in range(5)]", "w = [[0] * 55 for _ in range(55)]"),
        (
            Python,
            "if '*' in s:\n  f(s.index('*'))",
            "for place in [at for at, cell in enumerate(s) if cell == '*']:\n  f(place)",
        ),
        (
            Python,
            "while q:\n x, y = q.pop()\n for d in D:\n  u = x + dx\n  v = y + dy\n  if g[u][v] and 0 <= u: q.append(u)",
            "while q:\n x, y = q.pop()\n for d in D:\n  u = x + dx\n  v = y + dy\n  if not (0 <= u): continue\n  \
             if g[u][v] and 0 <= u: q.append(u)",
        ),
        (
            Python,
            "a = 0\ndef f():\n a = 1\nprint(a)",
            "a = 0\ndef f():\n global a\n a = 1\nprint(a)",
        ),
        (Python, "v = [[0] * m] * n\nv[a][b] = 1", "v = [[0] * m for _ in range(n)]\nv[a][b] = 1"),
        (Python, "dist = 0\nf(disf)", "dist = 0\nf(dist)"),
        (Python, "t + 1", "t += 1"),
        (Python, "a = [1, 1, -1, -1]\nb = [1, -1, 1, -1]", "a = [1, -1, 0, 0]\nb = [0, 0, 1, -1]"),
        (Python, "q = deque()", "from collections import deque\nq = deque()"),
        (
            Python,
            "def f(q):\n while q: q.pop(0)",
            "from collections import deque\ndef f(q):\n q = deque(q)\n while q: q.popleft()",
        ),
        (Python, "q = deque((r, c))", "q = deque([(r, c)])"),
        (Python, "if done(): f()", "if not done(): f()"),
        (Python, "if 0 < u < R and 0 < v < C: f()", "if 0 <= u < R and 0 <= v < C: f()"),
        (
            Python,
            "while q:\n x, y = q.pop()\n v[x][y] = 1",
            "while q:\n x, y = q.pop()\n if v[x][y] == 1: continue\n v[x][y] = 1",
        ),
        (Python, "def f(): f()", "import sys\nsys.setrecursionlimit(10**6)\ndef f(): f()"),
        (Python, "a, b = 0", "a = b = 0"),
        (Python, "while q:\n q.pop()", "while q:\n q.pop()\nelse:\n print(\"KAKTUS\")"),
        (
            Python,
            "for r in g:\n if r:\n  print(1)\n  a = 1",
            "for r in g:\n if r:\n  print(1)\n  a = 1\n  exit()",
        ),
        (Python, "def f(): return 1\nf()", "def f(): return 1\nprint(f())"),
        (Python, "N = 99\nw = [N] * 5", "N = 99\nw = [100000] * 5"),
        (
            Python,
            "if t[u][v] < w[u][v]: t[u][v] = t[x][y] + 1",
            "if w[u][v] == 0 or t[x][y] + 1 < w[u][v]: t[u][v] = t[x][y] + 1",
        ),
        (Cpp, "void f() { for (;;) { if (a); } }", "void f() { for (;;) { if (a) break; } }"),
        (
            Cpp,
            "void f() { bool a; while (q) if (b) a = true; }",
            "void f() { bool a; while (q && !a) if (b) a = true; }",
        ),
        (
            Java,
            "class A { Q q; void f() { q.add(1); q = new Q(); } }",
            "class A { Q q = new Q(); void f() { q.add(1);  } }",
        ),
        (Cpp, "void f() { a = (a, b); }", "void f() { a = max(a, b); }"),
        (Cpp, "void f() { auto&a = q.front(); }", "void f() { auto a = q.front(); }"),
        (
            JavaScript,
            "v = Array(n).fill([]); v[a][b] = 1",
            "v = Array(n).fill().map(() => []); v[a][b] = 1",
        ),
        (JavaScript, "console.log(d[r][c]);", "console.log(d[r][c] + 1);"),
        (JavaScript, "if (r < 0 && c < 0) f();", "if (r < 0 || c < 0) f();"),
        (JavaScript, "f(r > R);\ng(r > R);", "f(r >= R);\ng(r >= R);"),
        (Cpp, "char g[50][50];", "char g[55][55];"),
        (
            Cpp,
            "void f() { if (g[r][c] || r < 0) return; }",
            "void f() { if (r < 0 || g[r][c]) return; }",
        ),
        (
            Java,
            "class A { void f() { for (int i = 0; i < q.size(); i++) q.poll(); } }",
            "class A { void f() { for (int left = q.size(); left > 0; left--) q.poll(); } }",
        ),
    ] {
        assert!(
            edited(language, Format::Slikar, text).iter().any(|it| it == after),
            "{text} to {after}"
        );
    }
}

/// Each row has a part of the edited text.
#[test]
fn each_slip_of_the_lesson_has_its_edit() {
    use Format::{GameMap, Maze, Oranges, Tomato};
    let sizes = "n, m = map(int, input().split())\nif u < n and v < m: g[u][v] = 1\n";
    let scan = "for (int i = 0; i < n; i++) for (int j = 0; j < m; j++)";
    let search = "def bfs(g):\n while q: q.pop()\n";
    let rows: [(_, _, &str, &str); _] = [
        (Python, Maze, &format!("{sizes}print(g[x][y])"), "print(g[n - 1][m - 1])"),
        (Python, Maze, &format!("{sizes}for row in g:\n print(row)"), "1\nprint(g[n - 1][m - 1])"),
        (Python, Maze, &format!("{sizes}if u >= 0: f()"), "if u >= n: f()"),
        (Cpp, Tomato, "void f() { cin >> h >> v; if (a < h && b < v) g(); }", "cin >> v >> h;"),
        (Python, GameMap, "if v < len(g) and g[u][v]: f()", "v < len(g[0]) and"),
        (Python, GameMap, "def solution(g):\n return g[u][v]", "g[u][v] if g[u][v] > 1 else -1"),
        (Python, GameMap, "def solution(g):\n print(best)", " return best"),
        (Java, Tomato, "class A { void f() { s[r][c] = false; } }", "s[r][c] = true;"),
        (JavaScript, Maze, "for (;;) {\n if (a) break // b\n}", "if (a) {} // b"),
        (Python, GameMap, "def solution(g):\n g[u][v] = 2\n return 0", "return g[-1][-1] if"),
        (Python, Tomato, "def f():\n r, c, day = q.popleft()\n return", "return day"),
        (Cpp, Oranges, "int f() { return left ? -1 : time; }", ": max(time, 0);"),
        (Python, Tomato, "n_Columns = 1\nif c < n_Rows: f()", "c < n_Columns"),
        (Cpp, Tomato, "#define N 201\nvoid f() { b = N; b = min(b, t); }", "b = 10000000;"),
        (JavaScript, GameMap, "function f() { let n = 1; } function g() { h(n); }", "{ n = 1;"),
        (Python, GameMap, "def f():\n while q:\n  if q.pop(): return 1", "return 1\n return -1"),
        (Python, Tomato, "while q:\n q.pop()\n day += 1", "day += 1\nprint(day - 1)"),
        (
            Python,
            Tomato,
            "for i in R:\n for j in C: f(g[i][j])\nprint(d)",
            "-1 if any(g[i][j] == 0 for i in R for j in C) else d",
        ),
        (
            Cpp,
            Oranges,
            &format!("int f() {{ {scan} h(g[i][j]); return d; }}"),
            &format!("{scan} if (g[i][j] == 0) return -1;").replace("== 0", "== 1"),
        ),
        (Python, Oranges, "if a: left += 1\nwhile q:\n q.append(a)", "q.append(a)\n left -= 1"),
        (Python, Oranges, "from ast import List\nf()", "\nf()"),
        (Python, Oranges, "D = [[0, 1], [1, 0], [0, -1]]", "[[1, 0], [-1, 0], [0, 1], [0, -1]]"),
        (Python, Tomato, "for r in g:\n if r:\n  answer = -1\nd = 1\nprint(d - 1)", "  d = 0\n"),
        (Python, Maze, "while q:\n print(q)\n print(g)\n f()", "while q:\n \n \n f()"),
        (Python, Maze, &format!("{search}print(g)"), "\nbfs(g)"),
        (Python, Maze, &format!("{search}print(g)\n# bfs(g)\n# print(d)"), "\n\nbfs(g)\nprint(d)"),
        (Python, Maze, "def solve():\n print(1)\n", "print(1)\nsolve()"),
        (
            Python,
            Maze,
            "for d in D:\n if not s[u][v]:\n  q.append((u, v, t + 1))",
            "s[u][v] = t + 1",
        ),
        (Python, Maze, "if g[r][c] == 1: f()", "g[r][c] == '1'"),
        (Python, Maze, "g = [list(input()) for _ in R]", "[list(map(int, input())) for"),
        (Python, Maze, "for _ in R:\n f(input().split())", "f(input().strip())"),
        (
            Java,
            Maze,
            "class A { int[][] g; String s; void f() { g[i][j] = s.charAt(j); } }",
            "s.charAt(j) - '0';",
        ),
        (Cpp, Maze, "int g[9][9]; void f() { for (;;) cin >> g[i][j]; }", "g[i][j] = digit - '0';"),
        (Python, Maze, "q.append(0, 0)\nq.append(u, v)", "q.append((0, 0))\nq.append((u, v))"),
        (Python, Maze, "a = getMap(f)\nb = getMap(g)", "a = map(f)\nb = map(g)"),
        (Python, Oranges, "if a: f()\nelse:\n -1", " return -1"),
        (Python, Oranges, "while q != None: f()", "while q: f()"),
        (Python, Oranges, "days = 0\nf(dadaysys)", "f(days)"),
        (Python, GameMap, "best = 999\nif best != 0: f()", "best != 999"),
        (Python, Maze, "d[0][0] = 1\nfor i in R: d[i][j] = 9\nf()", "9\nd[0][0] = 1\nf()"),
        (Python, Maze, &format!("{sizes}for _ in range(4): f()"), "range(n)"),
        (Cpp, Maze, "void f() { while (1) q.pop(); }", "while (q.size() > 0)"),
        (Python, Maze, "q.popLeft()", "q.popleft()"),
        (Python, Maze, "for r in len(g): f()", "range(len(g))"),
        (Python, Tomato, "q = []\nwhile q:\n del q[0]", "q = deque()\nwhile q:\n q.popleft()"),
        (Cpp, Tomato, "vector<int> q; void f() { q.erase(q.begin()); }", "deque<int> q;"),
        (
            Cpp,
            Maze,
            "stack<int> s; void f() { g(s.top()); }",
            "queue<int> s; void f() { g(s.front()); }",
        ),
        (Cpp, Maze, "void f() { while (a) { b = q.front(); } }", "b = q.front(); q.pop();"),
        (Cpp, Tomato, "void f() { int best; if (a > best) best = a; }", "int best = 0;"),
        (Cpp, Tomato, "int f() { if (a) { puts(\"0\"); return 0; } g(); }", "{  g(); }"),
        (Python, Tomato, "for r in g:\n f()\n while q:\n  h()", "f()\nwhile q:\n h()"),
        (Python, Tomato, "while q:\n d = 0\n f()", "d = 0\nwhile q:\n \n f()"),
        (Cpp, Tomato, "void f() { for (;;) { a(); b(); } }", "{ a();  }\nb();"),
        (Cpp, Maze, "void f() { if (a) b(); c(); }", "if (a) { b(); c(); }"),
        (JavaScript, Maze, r"rows = fs.readFileSync(0, 'utf8').split('\r\n');", r"split('\n')"),
        (JavaScript, Tomato, "q = [];\nwhile (a) f(q.splice(0, 1)[0]);", "f([q[head++]][0])"),
        (JavaScript, Maze, "if (a)\n  b()\n  c()\n", "{ b(); c() }"),
        (
            Java,
            Tomato,
            "class A { List<P> q = new ArrayList<>(); void f() { while (a) q.remove(0); } }",
            "new java.util.LinkedList<>()",
        ),
        (Python, Tomato, "if a:\n days = 0\nprint(days)", "\nprint(days)"),
        (Python, Oranges, "while q:\n if a:\n  grew = True", "while q:\n grew = False\n if a:"),
        (Python, Maze, &format!("{sizes}best = 0\nprint(best)"), "best = g[n - 1][m - 1]\n"),
        (Python, Maze, &format!("{sizes}print(g[x][y])"), "print(g[0][0])"),
        (
            Python,
            Maze,
            &format!("{sizes}g = [0] * m\nfor r in R: g[r] = [0] * n"),
            "g = [0] * n\nfor r in R: g[r] = [0] * m",
        ),
        (
            Cpp,
            Tomato,
            &format!("void f() {{ {scan} if (g[i][j] == 1) q.push(make_pair(n, m)); }}"),
            "make_pair(i, j)",
        ),
    ];
    let lacks_edit = |&(language, format, text, part): &(_, _, &str, &str)| {
        !edited(language, format, text).iter().any(|after| after.contains(part))
    };
    assert_eq!(Vec::from_iter(rows.into_iter().filter(lacks_edit)), []);
}

#[test]
fn a_cell_is_not_marked_with_the_other_sides_symbol() {
    let text = "while w:\n  g[a][b] = '*'\nwhile q:\n  q.append((a, b))\n";
    assert!(edited(Python, Format::Slikar, text).iter().all(|it| it.matches("'*'").count() < 2));
}

#[test]
fn comments_imports_and_types_are_left_alone() {
    let cpp = "#include <queue>\n// a < 1\nqueue<pair<int, int>> q;\n/* 0\n 1 */";
    assert_eq!(edited(Cpp, Format::Slikar, cpp), [""; 0]);
    assert_eq!(edited(Python, Format::Slikar, "import a\n# b or 2"), [""; 0]);
}

#[test]
fn any_text_gets_through() {
    let parts = "if |for |while |print|q.append|(|)|[|]|[r][c]|{|}|<|==|=|-|+|1|0|99|r|c|,|;|:|'|\"|'\''|`|\
        'X'|'한'|한|#|//|\\|\n|\r\n| |.|return | in | or |continue|18446744073709551615|void f() {";
    let (parts, mut rng) = (Vec::from_iter(parts.split('|')), Rng::seed_from_u64(1));
    for language in SourceLanguage::ALL.repeat(400) {
        let length = rng.random_range(1..25);
        let text: String = (0..length).map(|_| *parts.choose(&mut rng).unwrap()).collect();
        let formats = [Format::FireBapc, Format::Maze, Format::Tomato, Format::Oranges];
        edited(language, *formats.choose(&mut rng).unwrap(), &text);
    }
    let deep = format!("x = {}1{}", "(".repeat(5000), ")".repeat(5000));
    assert_eq!(edited(Python, Format::Slikar, &deep), [""; 0]);
}

#[test]
fn odd_code_is_told_from_its_sound_twin() {
    let steps = "for i in D:\n u = x + dx[i]\n v = y + dy[i]";
    for (language, sound, old, new) in [
        (Python, "a = 0\ndef f():\n global a\n a = 1\nprint(a)", "global a", "pass"),
        (Python, "a = 0\ndef f():\n a = 1\n g(a)\nprint(a)", "g(a)", "g()"),
        (Python, "v[r][c] = 1", "=", "=="),
        (Python, "if c == C - 1: f()", "c ", "C "),
        (Python, "if r < 0 or c < 0 or r > R: f()", "c <", "r <"),
        (Python, "v = [[0] * m] * n\nv[a] = f()\nv[a][b] = 1", "v[a] = ", ""),
        (Python, steps, "= y", "= x"),
        (Python, steps, "dy", "dx"),
        (Python, "dx = [0, 0, 1, -1]\nfor i in range(4): u = x + dx[i]", "4", "3"),
        (
            Cpp,
            "int d[] = {1, -1, W, -W}; void f() { for (int i = 0; i <= 3; i++) u = x + d[i]; }",
            "<=",
            "<",
        ),
        (Cpp, "void f() { a = max(a, b); }", "max", ""),
        (
            Cpp,
            r#"int main() { getchar(); ios::sync_with_stdio(true); cin >> n; scanf("%1d", &a); }"#,
            "true",
            "0",
        ),
        (Python, "def f(): return -1", "return ", ""),
        (Python, "D = [(1, 0), (-1, 0), (0, 1), (0, -1)]", "(1, 0)", "(0, 1)"),
        (
            Python,
            "D = [(1, 0), (-1, 0), (0, 1), (0, -1)]; m = [[1, 0], [0, -1], [0, 0]]",
            "(1, 0), (-1, 0), (0, 1), (0, -1)",
            "",
        ),
        (Cpp, "void f() { if (a < 0 || b < 0 || a >= n) g(); }", "0 || a", "0; a"),
        (Python, "for a in (-1, 0, 1):\n for b in (-1, 0, 1): f()", "f()", "a == b"),
        (Python, "a = input().split()\nif b: a = input().split()", "if b:", "for r in R:"),
        (Python, "from typing import List", "typing", "ast"),
        (Python, "a = input().split()\nf(a)\nfor r in R: a = input().split()", "f(a)", "f()"),
        (Python, "for d in D:\n u = x + d\n if g[u]: f()", " if", "if"),
        (Cpp, "void f() { int x; x = q.front().x; }", "q.front().", "1 + "),
        (Python, "for r in g:\n if r: d = -1\nprint(f'{0 if e else d}')", " d}", " 1}"),
        (Cpp, "void f() { int d = 0; d++; }", " = 0", ""),
        (Cpp, "void f() { int d; cin >> d; d = max(d, 1); }", "cin >> d;", ""),
        (Cpp, "void f() { static bool s[9][9]; if (!s[u][v]) s[u][v] = 1; }", "static", ""),
        (Cpp, "void f() { int s[9][9]; memset(s, 0, 9); if (s[u][v] == 0) g(); }", "(s,", "(t,"),
        (
            Cpp,
            "void f() { int s[9]; for (;;) { s[i] = 0; } if (s[u]) g(); }",
            "s[i] = 0;",
            "if (a) { s[i] = 1; q.push(i); }",
        ),
        (Python, "for r in g:\n if r: d = -1\nprint(d)", "(d)", "(e)"),
        (Cpp, "void f() { if (a) return; }", "return", ""),
        (Cpp, "void f() {\n if (a)\n  b();\n c();\n}", " c()", "  c()"),
        (Cpp, "void f() { if (a) b();\n c(); }", "\n", ""),
        (
            JavaScript,
            r"s = process.stdin; a = win ? s.split('\r\n') : s.split('\n');",
            r"s.split('\n')",
            "s",
        ),
        (JavaScript, r"a = fs.readFileSync('input.txt').split('\r\n');", "input.txt", "/dev/stdin"),
        (Cpp, "void f() { if (a == 'J') g(); }", "==", "="),
        (Python, "if t < w[r][c] or w[r][c] == -1: f()", " == -1", ""),
        (Java, "class A { void f() { if (a); else g(); } }", "else", ""),
        (Python, "def f(r, c):\n v[r][c] = 1\n for d in D: g(d)\n f(r, c)", "g(d)", "f(*d)"),
        (
            Java,
            "class A { void f() { for (;;) { int u = p[0] + dx[i], v = p[1] + dy[i]; } } }",
            "[1]",
            "[0]",
        ),
    ] {
        let counts = [sound.to_owned(), sound.replace(old, new)].map(|text| {
            let source = Source { language, text };
            oddities(&Tree::parse(&source).unwrap()).len()
        });
        assert_eq!(counts, [0, 1], "{sound}");
    }
}

#[test]
fn a_mark_that_is_taken_back_is_odd_only_after_the_recursion() {
    let search = "def f(r, c):\n v[r][c] = 1\n for d in D: f(*d)\n";
    for (last, unmarks) in [("v[r][c] = 0", true), ("v[r][c] = 1", false), ("w[r][c] = 0", false)] {
        let source = Source { language: Python, text: format!("{search} {last}") };
        let tree = Tree::parse(&source).unwrap();
        let is_found = oddities(&tree).iter().any(|it| matches!(it, Oddity::Unmarked(_)));
        assert_eq!(is_found, unmarks, "{last}");
    }
}

#[test]
fn a_line_put_before_a_block_leaves_the_block_as_it_is() {
    let text = "while q:\n if a:\n  grew = True\n  f()\n";
    let source = Source { language: Python, text: text.into() };
    let edits = candidates::all(&Tree::parse(&source).unwrap(), Format::Oranges, "");
    let resets = |edit: &&Edit| edit.splices[0].text.starts_with("grew = False");
    let fix = as_fix(&source, &[edits.iter().find(resets).unwrap()]);
    let changed = Vec::from_iter(fix.edits.iter().map(|it| (it.line, it.after.as_str())));
    assert_eq!(changed, [(2, " grew = False\n if a:")]);
}

#[test]
fn two_bounds_are_not_taken_for_a_template() {
    let text = "bool f(vector<int>&& v) { return ( x>=0 && x<n && y>=0 && y<m && g[x][y]!=0 ); }";
    for and in ["&& ", "and "] {
        let source = Source { language: Cpp, text: text.replace(" && ", &format!(" {and}")) };
        let tree = Tree::parse(&source).unwrap();
        let signs = Vec::from_iter(tree.root().all_comparisons().map(|it| it.operator.text()));
        assert_eq!(signs, [">=", "<", ">=", "<", "!="]);
    }
}

#[test]
fn each_case_gets_a_line_of_its_own() {
    let edits = edited(Cpp, Format::FireBapc, r#"void f() { cout << a; printf("%d", b); }"#);
    for after in [r#"cout << a << "\n";"#, r#"printf("%d\n", b);"#] {
        assert!(edits.iter().any(|it| it.contains(after)), "{after}");
    }
}

#[test]
fn the_start_is_tested_as_each_step_is() {
    let text = "while q:\n x, y = q.pop()\n for d in D:\n  u = x + dx\n  v = y + dy\n  q.append((u, v))\n  \
                if u == 0:\n   best = t[u][v]\n";
    let after = "q.pop()\n if x == 0:\n  best = t[x][y]\n for";
    assert!(edited(Python, Format::Fire, text).iter().any(|it| it.contains(after)));
}
