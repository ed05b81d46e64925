//! One record for each mistake. docs/tables.md is made from them.

use super::change::Change;
use super::role::Role;
use super::role::Side::{Hazard, Walker};
use super::way::Way;
use crate::format::row::{Genre, Prints};
use crate::judge::contest::limits::has_cases;
use crate::messages::{Message, catalogue};
use crate::{Format, Goal};

pub struct Mistake {
    pub flaw: Flaw,
    /// Appears in JSON, so it never changes.
    pub name: &'static str,
    /// What people are shown in its place.
    pub title: fn() -> Message,
    /// Whether a solution of this problem can have it.
    pub occurs: fn(Format) -> bool,
    /// Each way in which `models/` can play it. With none, an experiment in `symptoms/` finds it.
    pub models: &'static [&'static [Way]],
    /// The same for a maze or a flood.
    pub alone: &'static [&'static [Way]],
    /// The roles of the lines on which it is made, the likeliest first.
    pub roles: &'static [Role],
    /// The edits that tend to mend it, the likeliest first.
    pub remedies: &'static [Change],
    /// What goes wrong, and what to do.
    pub advice: fn() -> Message,
}

macro_rules! records {
    ($($flaw:ident = $name:literal {
        title: $english_title:literal, $korean_title:literal;
        occurs: $($occurs:ident)|+;
        $(models: $([$($way:ident),*]),+;)?
        $(alone: $([$($lone_way:ident),*]),+;)?
        roles: $($role:ident $(($side:ident))?),+;
        $(remedies: $($change:ident),+;)?
        en: $english:literal;
        ko: $korean:literal;
    })*) => {
        /// How the code refers to a mistake.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Flaw { $($flaw),* }

        /// In the order of [`Flaw`]'s variants.
        pub const MISTAKES: &[Mistake] = &[$(Mistake {
            flaw: Flaw::$flaw,
            name: $name,
            title: {
                catalogue! { title() { en: $english_title; ko: $korean_title; } }
                title
            },
            occurs: |format| $($occurs(format))||+,
            models: &[$($(&[$(Way::$way),*]),+)?],
            alone: &[$($(&[$(Way::$lone_way),*]),+)?],
            roles: &[$(Role::$role $(($side))?),+],
            remedies: &[$($(Change::$change),+)?],
            advice: {
                catalogue! { advice() { en: $english; ko: $korean; } }
                advice
            },
        }),*];
    };
}

const _: () = assert!(MISTAKES.len() <= u128::BITS as usize, "a model has a bit for each flaw");

impl Flaw {
    pub fn mistake(self) -> &'static Mistake {
        &MISTAKES[self as usize]
    }

    pub fn occurs_in(self, format: Format) -> bool {
        (self.mistake().occurs)(format)
    }
}

pub fn possible_in(format: Format) -> impl Iterator<Item = &'static Mistake> {
    MISTAKES.iter().filter(move |mistake| (mistake.occurs)(format))
}

fn always(_: Format) -> bool {
    true
}

fn race(format: Format) -> bool {
    format.row().genre() == Genre::Race
}

fn margin(format: Format) -> bool {
    format.row().genre() == Genre::Margin
}

fn maze(format: Format) -> bool {
    format.row().genre() == Genre::Maze
}

fn flood(format: Format) -> bool {
    format.row().genre() == Genre::Flood
}

fn race_to_den(format: Format) -> bool {
    race(format) && format.goal() == Goal::Den
}

fn race_to_edge(format: Format) -> bool {
    race(format) && !format.goal().needs_exit()
}

fn maze_of_cells(format: Format) -> bool {
    maze(format) && format.row().prints == Prints::Cells
}

fn maze_of_minutes(format: Format) -> bool {
    maze(format) && !maze_of_cells(format)
}

/// A maze or a flood whose statement allows a map with no answer but its word for failure.
fn maze_may_fail(format: Format) -> bool {
    maze(format) && !format.row().limits.always_solvable
}

fn flood_may_fail(format: Format) -> bool {
    flood(format) && !format.row().limits.always_solvable
}

fn has_word(format: Format) -> bool {
    let row = format.row();
    row.no_escape.contains(char::is_alphabetic) && !row.limits.always_solvable
}

fn has_header(format: Format) -> bool {
    (race(format) || maze(format) || flood(format)) && format.row().layout.has_symbol_rows()
}

fn has_packed_digits(format: Format) -> bool {
    has_header(format) && format.row().has_digits() && !format.row().has_blanks
}

records! {
    DryCellsBlocked = "dry-cells-blocked" {
        title: "Dry cells count as flooded", "위험 요소가 닿지 않는 칸에 들어가지 못합니다";
        occurs: race | margin;
        models: [];
        roles: Race, FirstValues;
        remedies: NeverReached, Infinity;
        en: "A cell that the hazard never reaches counts as flooded from the start. Start the flood times at infinity, not 0 or -1.";
        ko: "위험 요소가 도달하지 않는 칸을 처음부터 갈 수 없는 칸으로 처리합니다. 도달 시각 배열을 0이나 -1이 아니라 무한대로 초기화하세요.";
    }
    SealedHazardBlocks = "sealed-hazard-blocks" {
        title: "The hazard blocks the way from behind walls", "벽에 갇힌 위험 요소가 길을 막습니다";
        occurs: race | margin;
        models: [], [OnceSpread];
        roles: Race, FirstValues;
        remedies: NeverReached, Infinity;
        en: "A map with no hazard works, but cells that walls keep the hazard from count as flooded. Treat \"never\" cell by cell.";
        ko: "위험 요소가 없는 지도에서는 맞지만, 위험 요소가 벽에 막혀 도달하지 못하는 칸을 갈 수 없는 칸으로 처리합니다. 도달 여부를 칸마다 따로 판단하세요.";
    }
    CrashWithoutHazard = "crash-without-hazard" {
        title: "It crashes with no hazard", "위험 요소가 없으면 오류가 납니다";
        occurs: race | margin | flood;
        models: [];
        alone: [];
        roles: Origin(Hazard);
        en: "The program crashes when the map has no hazard. There may be any number of sources, including none.";
        ko: "지도에 위험 요소가 없으면 런타임 에러가 납니다. 위험 요소는 여러 칸일 수도 있고 한 칸도 없을 수도 있습니다.";
    }
    LastSourceOnly = "last-source-only" {
        title: "Only the last source spreads", "위험 요소가 마지막 한 곳에서만 퍼집니다";
        occurs: race | margin | flood;
        models: [], [RestAreFloor], [RestCatch];
        alone: [], [RestCatch];
        roles: Origin(Hazard);
        en: "Only the last source spreads. Put every source in the queue before the search starts.";
        ko: "위험 요소가 마지막 시작점에서만 퍼집니다. 탐색을 시작하기 전에 시작점을 모두 큐에 넣으세요.";
    }
    FirstSourceOnly = "first-source-only" {
        title: "Only the first source spreads", "위험 요소가 처음 한 곳에서만 퍼집니다";
        occurs: race | margin | flood;
        models: [], [RestAreFloor], [RestCatch];
        alone: [], [RestCatch];
        roles: Origin(Hazard);
        remedies: Keyword, Indentation;
        en: "Only the first source spreads. Put every source in the queue before the search starts.";
        ko: "위험 요소가 첫 번째 시작점에서만 퍼집니다. 탐색을 시작하기 전에 시작점을 모두 큐에 넣으세요.";
    }
    SourcesOneByOne = "sources-one-by-one" {
        title: "The sources spread one after another", "위험 요소가 한 곳씩 따로 퍼집니다";
        occurs: race | margin | flood;
        models: [], [RestCatch];
        alone: [], [RestCatch];
        roles: Origin(Hazard), Loop(Hazard), Test(Hazard);
        remedies: Stop;
        en: "Each source spreads in full before the next, which cannot lower the times already set. Start one search from all sources at once.";
        ko: "위험 요소를 시작점마다 따로 끝까지 퍼뜨려서, 먼저 기록한 시각을 더 이른 시각으로 고치지 못합니다. 시작점을 모두 큐에 넣고 한 번만 탐색하세요.";
    }
    TieAccepted = "tie-accepted" {
        title: "A tie with the hazard is let through", "위험 요소와 동시에 도착해도 지나갑니다";
        occurs: race;
        models: [];
        roles: Race, Order;
        remedies: Tie, Order, QueueEnd, ByOne, NewTest;
        en: "The walker enters a cell in the same minute as the hazard. It must get there strictly earlier.";
        ko: "위험 요소와 동시에 도착하는 칸에도 들어갑니다. 위험 요소보다 먼저 도착할 때만 들어갈 수 있습니다.";
    }
    DiesOnLeaving = "dies-on-leaving" {
        title: "The walker is caught on the cell that it leaves", "떠나는 칸에서 위험 요소에 잡힙니다";
        occurs: race | margin;
        models: [];
        roles: Race, Order;
        remedies: Tie, Order, QueueEnd, ByOne;
        en: "The walker is caught on the cell that it is leaving. Check only the cell that it moves to.";
        ko: "떠나는 칸에 위험 요소가 도달해도 실패로 처리합니다. 이동해서 도착할 칸만 확인하세요.";
    }
    MidLevelFlood = "mid-level-flood" {
        title: "The hazard moves in the middle of a minute", "1분이 끝나기 전에 위험 요소가 퍼집니다";
        occurs: race;
        models: [], [LiveHazardQueue, LiveWalkerQueue], [LiveHazardQueue], [LiveWalkerQueue];
        roles: Race, Loop(Hazard), Loop(Walker);
        remedies: LevelSize, Removal;
        en: "The hazard advances in the middle of a search level, while cells of that minute are still waiting in the queue. Save each queue's size before its loop, move the whole level, and do not check a cell again when it leaves the queue.";
        ko: "탐색의 한 단계가 끝나기 전에 위험 요소가 퍼져서, 아직 큐에 남아 있는 칸을 덮어 버립니다. 반복문에 들어가기 전에 큐의 크기를 저장해서 한 단계를 모두 이동시키고, 큐에서 꺼낸 칸은 다시 검사하지 마세요.";
    }
    ClockCountsCells = "clock-counts-cells" {
        title: "The clock counts cells", "칸마다 시간을 셉니다";
        occurs: race | maze | flood;
        models: [], [ClockRacesHazard], [ClockRacesHazard, HazardCountsToo];
        alone: [], [HazardCountsToo];
        roles: Clock, Loop(Walker);
        remedies: Order;
        en: "The clock ticks for each cell that enters or leaves the queue. It should tick once for each level.";
        ko: "큐에 칸을 하나 넣거나 꺼낼 때마다 시간이 늘어납니다. 탐색의 한 단계마다 한 번만 늘리세요.";
    }
    BorderStartMissed = "border-start-missed" {
        title: "A start on the edge is missed", "가장자리에서 출발하는 경우를 놓칩니다";
        occurs: race_to_edge;
        models: [], [ExceptCorners], [StartUnmarked];
        roles: StartTest, Origin(Walker);
        remedies: NewTest, Bound;
        en: "A start on the border is not seen as a way out. Test the start like every other cell.";
        ko: "출발점이 가장자리에 있는 경우를 탈출로 처리하지 않습니다. 출발점도 다른 칸과 똑같이 검사하세요.";
    }
    SilentWithoutEscape = "silent-without-escape" {
        title: "Nothing is printed with no way out", "탈출하지 못하면 아무것도 출력하지 않습니다";
        occurs: race | margin | maze_may_fail;
        models: [];
        alone: [];
        roles: Answer, Loop(Walker);
        en: "Nothing is printed when there is no escape. Print the failure answer after the search runs dry.";
        ko: "탈출할 수 없을 때 아무것도 출력하지 않습니다. 큐가 빌 때까지 탈출하지 못하면 탈출 불가에 해당하는 답을 출력하세요.";
    }
    WalkerIgnoresWalls = "walker-ignores-walls" {
        title: "The walker goes through walls", "주인공이 벽을 뚫고 갑니다";
        occurs: race | margin | maze;
        models: [];
        alone: [];
        roles: Test(Walker);
        remedies: WallTest;
        en: "The walker goes through walls. Before it enters a cell, test that the cell is not a wall.";
        ko: "주인공이 벽을 통과합니다. 칸에 들어가기 전에 벽이 아닌지 검사하세요.";
    }
    HazardIgnoresWalls = "hazard-ignores-walls" {
        title: "The hazard goes through walls", "위험 요소가 벽을 뚫고 퍼집니다";
        occurs: race | margin | flood;
        models: [];
        alone: [];
        roles: Test(Hazard);
        remedies: WallTest;
        en: "The hazard spreads through walls. Before it covers a cell, test that the cell is not a wall.";
        ko: "위험 요소가 벽을 통과합니다. 칸에 퍼뜨리기 전에 벽이 아닌지 검사하세요.";
    }
    HazardIgnored = "hazard-never-spreads" {
        title: "The hazard never spreads", "위험 요소가 퍼지지 않습니다";
        occurs: race | margin | flood;
        models: [];
        alone: [];
        roles: Test(Hazard), Origin(Hazard), Loop(Hazard);
        en: "The hazard stays where it starts. Check that its sources get into the queue, and that it spreads each minute.";
        ko: "위험 요소가 퍼지지 않고 처음 자리에 그대로 있습니다. 시작점이 큐에 들어가는지, 매분 퍼뜨리는 코드가 실행되는지 확인하세요.";
    }
    SmallInfinity = "small-infinity" {
        title: "The value for infinity is too small", "무한대로 쓴 값이 너무 작습니다";
        occurs: race;
        models: [], [Clamps], [CapsAnswer], [GivesUp];
        roles: Infinity, FirstValues;
        remedies: Infinity;
        en: "The value that stands for \"never\" is smaller than a long route. A route can cover about two thirds of the map's cells, so use more than their number.";
        ko: "무한대로 쓴 값이 긴 경로의 길이보다 작습니다. 경로는 지도 전체 칸의 3분의 2 정도까지 길어질 수 있으니, 칸 수보다 큰 값을 쓰세요.";
    }
    NoVisitedMarks = "no-visited-marks" {
        title: "Visited cells are not marked", "방문 표시를 하지 않습니다";
        occurs: race | maze;
        models: [];
        alone: [];
        roles: Step(Walker), Test(Walker);
        remedies: Mark;
        en: "The walker's search visits cells again and again. Mark each cell, and enter it only once.";
        ko: "주인공의 경로를 탐색할 때 같은 칸을 여러 번 방문합니다. 방문 처리를 해서 각 칸에 한 번만 들어가세요.";
    }
    MarkedWhenDequeued = "marked-when-dequeued" {
        title: "Cells are marked too late", "방문 표시를 너무 늦게 합니다";
        occurs: race | maze;
        models: [];
        alone: [];
        roles: Mark(Walker), Step(Walker);
        remedies: Mark;
        en: "Cells are marked when they leave the queue, so each enters it many times. Mark a cell when it is pushed.";
        ko: "큐에서 꺼낼 때 방문 처리를 해서 같은 칸이 큐에 여러 번 들어갑니다. 큐에 넣을 때 방문 처리를 하세요.";
    }
    MarginAtSafehouseOnly = "margin-at-safehouse-only" {
        title: "Only the safehouse is checked", "대피소에서만 시간을 비교합니다";
        occurs: margin;
        models: [];
        roles: Race, Answer;
        en: "The margin is taken at the safehouse alone, as if a tie won everywhere. The fire may catch the walker on the cell before it.";
        ko: "어느 칸에서나 동시 도착이 허용되는 것처럼 대피소에서만 여유 시간을 계산합니다. 대피소 바로 앞 칸에서 불에 잡힐 수도 있습니다.";
    }
    SafehouseTieRefused = "safehouse-tie-refused" {
        title: "A tie at the safehouse is refused", "대피소에 동시에 도착하면 실패로 봅니다";
        occurs: margin;
        models: [];
        roles: Race, ExitTest;
        remedies: Tie, Order, QueueEnd, ByOne;
        en: "Reaching the safehouse together with the fire counts as a loss. There, and only there, a tie wins.";
        ko: "불과 동시에 대피소에 도착하는 경우를 실패로 처리합니다. 대피소에서만은 동시에 도착해도 성공입니다.";
    }
    HazardSkipsStart = "hazard-skips-start" {
        title: "The hazard skips the start", "위험 요소가 출발점을 건너뜁니다";
        occurs: margin;
        models: [];
        roles: Test(Hazard);
        remedies: Clause, Bound, Symbol;
        en: "The fire never enters the start. It spreads through that cell like any other.";
        ko: "불이 출발점으로 퍼지지 않습니다. 출발점에도 다른 칸과 똑같이 불을 퍼뜨리세요.";
    }
    HazardEntersDen = "hazard-enters-den" {
        title: "The hazard enters the den", "위험 요소가 굴에 들어갑니다";
        occurs: race_to_den;
        models: [];
        roles: Test(Hazard);
        remedies: ExitTest;
        en: "The hazard spreads into the den, and shuts it. It must treat the den as a wall.";
        ko: "위험 요소가 굴까지 퍼져서 굴을 막아 버립니다. 위험 요소를 퍼뜨릴 때는 굴을 벽처럼 처리하세요.";
    }
    OneTooFew = "one-minute-short" {
        title: "The answer is one too small", "답이 1 작습니다";
        occurs: race | maze_of_minutes;
        models: [];
        alone: [];
        roles: ExitTest, Answer, Clock;
        remedies: AnswerByOne, ByOne;
        en: "Every answer is one too small: the last move, into the den or off the map, is not counted.";
        ko: "답이 항상 1만큼 작습니다. 굴에 들어가거나 지도 밖으로 나가는 마지막 이동을 세지 않았습니다.";
    }
    OneTooMany = "one-minute-over" {
        title: "The answer is one too large", "답이 1 큽니다";
        occurs: race | maze_of_minutes;
        models: [];
        alone: [];
        roles: ExitTest, Answer, Clock;
        remedies: AnswerByOne, ByOne;
        en: "Every answer is one too large: it counts the cells of the route, not the moves.";
        ko: "답이 항상 1만큼 큽니다. 이동 횟수가 아니라 경로의 칸 수를 셌습니다.";
    }
    WalkerEntersSource = "walker-enters-source" {
        title: "The walker steps into the hazard", "주인공이 위험 요소가 있는 칸에 들어갑니다";
        occurs: race | margin;
        models: [];
        roles: Race, Test(Walker), Origin(Hazard);
        remedies: SourceTest, Bound, Mark;
        en: "The walker steps onto cells where the hazard starts. Treat a source as covered from minute 0.";
        ko: "주인공이 위험 요소의 시작점으로 이동합니다. 시작점은 처음부터 갈 수 없는 칸으로 처리하세요.";
    }
    DepthFirst = "depth-first" {
        title: "The search goes depth first", "너비 우선이 아니라 깊이 우선으로 탐색합니다";
        occurs: race | maze | flood;
        models: [], [Recursive], [HazardStackedToo];
        alone: [], [Recursive], [HazardStackedToo];
        roles: Pop, Step(Walker);
        remedies: QueueEnd;
        en: "The search goes depth first, so the first way found is taken for the shortest. Use a queue, and take cells from its front.";
        ko: "깊이 우선으로 탐색해서 처음 찾은 경로를 최단 경로로 여깁니다. 스택이나 재귀 대신 큐를 쓰고, 맨 앞에서 칸을 꺼내세요.";
    }
    OneSourcePerRow = "one-source-per-row" {
        title: "Only one source in a row is found", "한 행에서 위험 요소를 한 칸만 찾습니다";
        occurs: race | margin | flood;
        models: [], [RestAreFloor], [RestCatch];
        alone: [], [RestCatch];
        roles: Origin(Hazard);
        remedies: Keyword, Indentation;
        en: "Only one source in each row spreads, as with `find` or `index`. Look at every cell of the row.";
        ko: "`find`나 `index`를 쓴 것처럼 위험 요소의 시작점을 한 행에서 하나만 찾습니다. 행의 모든 칸을 확인하세요.";
    }
    HazardPerDequeuedCell = "hazard-per-dequeued-cell" {
        title: "The hazard spreads once for each cell", "칸을 꺼낼 때마다 위험 요소가 퍼집니다";
        occurs: race;
        models: [], [OneCellSpreads];
        roles: Loop(Hazard), Loop(Walker);
        remedies: LevelSize;
        en: "The hazard spreads each time a cell is taken from the walker's queue. Spread it once for each level.";
        ko: "주인공의 큐에서 칸을 하나 꺼낼 때마다 위험 요소가 퍼집니다. 탐색의 한 단계마다 한 번만 퍼뜨리세요.";
    }
    HazardSpreadsInPlace = "hazard-spreads-in-place" {
        title: "The hazard spreads several cells at once", "위험 요소가 한 번에 여러 칸 퍼집니다";
        occurs: race | flood;
        models: [], [DryCellsLook];
        alone: [], [DryCellsLook];
        roles: Mark(Hazard), Loop(Hazard);
        en: "A scan of the map spreads the hazard from cells that the same scan has just covered. Collect the new cells first, and mark them afterwards.";
        ko: "지도를 훑는 도중에 방금 표시한 칸에서도 위험 요소가 다시 퍼집니다. 새로 퍼질 칸을 먼저 모은 다음 한꺼번에 표시하세요.";
    }
    NoBoundsCheck = "no-bounds-check" {
        title: "The edge of the map is not checked", "지도 밖인지 확인하지 않습니다";
        occurs: race | maze | flood;
        models: [], [HazardOnly], [WalkerOnly], [Python], [Python, HazardOnly], [Python, WalkerOnly];
        alone: [], [Python];
        roles: Bounds;
        remedies: Bound, Connective;
        en: "A neighbour beyond the edge of the map is looked up. Check its row and column before you use them.";
        ko: "지도 밖에 있는 이웃 칸에 접근합니다. 배열에 접근하기 전에 행과 열이 범위 안에 있는지 확인하세요.";
    }
    NegativeIndexWraps = "negative-index-wraps" {
        title: "Index -1 wraps round to the far side", "인덱스 -1이 반대쪽 끝으로 넘어갑니다";
        occurs: race | maze | flood;
        models: [], [HazardOnly], [WalkerOnly], [ColumnsOnly], [RowsOnly];
        alone: [], [ColumnsOnly], [RowsOnly];
        roles: Bounds;
        remedies: Bound, Connective;
        en: "Row or column -1 is taken for the last one, as in Python. Check that both are at least 0.";
        ko: "Python에서처럼 -1번 행이나 열을 마지막 행이나 열로 처리합니다. 행과 열이 0 이상인지도 확인하세요.";
    }
    UnreachedExitAccepted = "unreached-exit-accepted" {
        title: "An exit that was never reached counts", "가지 못한 출구를 탈출로 봅니다";
        occurs: race | maze_may_fail;
        models: [], [CountsFromOne], [EvenDry], [EvenDry, CountsFromOne], [ThroughSources], [ThroughSources, CountsFromOne];
        alone: [], [GivesOne];
        roles: ExitTest;
        remedies: NeverReached;
        en: "A way out that the walker never reached still has its first time, such as 0, and counts as an escape. Check that the walker got there.";
        ko: "주인공이 도착하지 못한 출구에 0 같은 초깃값이 남아 있어서 탈출한 것으로 처리합니다. 그 칸에 실제로 도착했는지 확인하세요.";
    }
    SearchPerSource = "search-per-source" {
        title: "Each source has its own search", "시작점마다 탐색을 새로 합니다";
        occurs: race | margin | flood;
        roles: Origin(Hazard), Loop(Hazard);
        en: "Each source gets a full search of its own, which is too slow. Put all sources in one queue, and search once.";
        ko: "위험 요소의 시작점마다 지도 전체를 따로 탐색해서 너무 느립니다. 시작점을 모두 한 큐에 넣고 한 번만 탐색하세요.";
    }
    RescanEachMinute = "rescan-each-minute" {
        title: "The whole map is scanned each minute", "매분 지도 전체를 다시 훑습니다";
        occurs: race | flood;
        roles: Loop(Hazard);
        en: "Each minute goes over the whole map, or over all cells that the hazard has covered. Keep only the newly covered cells in a queue, and spread from those.";
        ko: "매분 지도 전체나 위험 요소가 이미 퍼진 칸을 모두 다시 훑습니다. 새로 퍼진 칸만 큐에 남겨 두고, 그 칸에서만 퍼뜨리세요.";
    }
    SetUpPerCase = "set-up-per-case" {
        title: "Each case takes long to set up", "케이스마다 준비가 오래 걸립니다";
        occurs: has_cases;
        roles: Tables;
        en: "Each case takes long however small its map is. Build and clear tables and queues for the size of that map, not for the largest allowed.";
        ko: "지도가 아무리 작아도 케이스마다 시간이 오래 걸립니다. 배열과 큐는 최대 크기가 아니라 그 케이스의 지도 크기만큼만 만들고 초기화하세요.";
    }
    HazardRevisitsCells = "hazard-revisits-cells" {
        title: "The hazard takes cells again and again", "위험 요소가 같은 칸에 거듭 퍼집니다";
        occurs: race | flood;
        roles: Test(Hazard), Step(Hazard);
        remedies: SourceTest, Mark;
        en: "The hazard takes a cell again for each route to it, which never ends in an open room. Mark a cell as covered when you queue it, and queue only cells without that mark.";
        ko: "위험 요소가 같은 칸에 경로마다 다시 퍼져서 넓은 공간에서는 탐색이 끝나지 않습니다. 칸을 큐에 넣을 때 퍼졌다고 표시하고, 표시가 없는 칸만 큐에 넣으세요.";
    }
    WidthHeightSwapped = "width-height-swapped" {
        title: "Rows and columns are read the wrong way round", "행과 열의 개수를 반대로 읽습니다";
        occurs: has_header;
        roles: Header, Bounds, Tables;
        remedies: SwappedNames, Name;
        en: "The two numbers of the map's size are read in the wrong order. Check which of them is the number of rows.";
        ko: "지도의 크기를 나타내는 두 수를 반대로 읽습니다. 어느 쪽이 행의 개수인지 확인하세요.";
    }
    StateSurvivesCase = "state-survives-case" {
        title: "Values are left from the case before", "앞 케이스의 값이 남아 있습니다";
        occurs: has_cases;
        roles: Leftover;
        remedies: Reset;
        en: "Something is left from the case before. Clear every queue, table and flag at the start of each case.";
        ko: "이전 테스트 케이스의 값이 남아 있습니다. 케이스를 시작할 때마다 큐, 배열, 플래그를 모두 초기화하세요.";
    }
    ExtraOutput = "extra-output" {
        title: "More than the answer is printed", "답 말고 다른 것도 출력합니다";
        occurs: always;
        roles: Answer;
        remedies: Print;
        en: "Everything that the program prints is compared with the answer. Print one answer for each case, and nothing else.";
        ko: "프로그램이 출력한 내용은 모두 정답과 비교됩니다. 케이스마다 답을 하나만 출력하고, 그 밖에는 아무것도 출력하지 마세요.";
    }
    WrongSpelling = "wrong-spelling" {
        title: "The answer is misspelt", "출력하는 단어의 철자가 틀렸습니다";
        occurs: has_word;
        roles: Answer;
        remedies: AnswerWord;
        en: "A word of the answer is misspelt, or in the wrong letter case. Copy it from the statement.";
        ko: "출력하는 단어의 철자나 대소문자가 다릅니다. 문제에 적힌 단어를 그대로 복사해서 쓰세요.";
    }
    SearchEndsWithHazard = "search-ends-with-hazard" {
        title: "The search ends when the hazard stops", "위험 요소가 멈추면 탐색도 끝납니다";
        occurs: race;
        roles: Loop(Walker), Loop(Hazard);
        remedies: Clause, Name;
        en: "The search gives up once the hazard has nowhere left to spread. Go on for as long as the walker has cells in its queue.";
        ko: "위험 요소가 더 퍼질 곳이 없으면 탐색을 끝냅니다. 주인공의 큐에 칸이 남아 있는 동안에는 계속 탐색하세요.";
    }
    CellsRevisited = "cells-revisited" {
        title: "Cells are visited again and again", "같은 칸을 거듭 방문합니다";
        occurs: race | margin | maze;
        roles: Test(Walker), Step(Walker);
        remedies: Mark;
        en: "The search takes a cell again for each route to it, which never ends in an open room. Search breadth first, mark a cell as you queue it, and never clear the mark.";
        ko: "같은 칸을 경로마다 다시 방문해서 넓은 공간에서는 탐색이 끝나지 않습니다. 너비 우선으로 탐색하면서 칸을 큐에 넣을 때 방문 표시를 하고, 그 표시를 지우지 마세요.";
    }
    EdgeMissed = "edge-missed" {
        title: "A row or column on the edge is missed", "가장자리의 행이나 열을 빠뜨립니다";
        occurs: race | maze | flood;
        alone: [Up, Left], [Up], [Left], [Down, Right], [Down], [Right];
        roles: ExitTest, Bounds;
        remedies: Bound;
        en: "A row or column on the edge is never entered, or is not taken for a way out. Check the bounds test and the test for the way out: rows run from 0 to R - 1, and columns from 0 to C - 1.";
        ko: "가장자리의 행이나 열에 들어가지 못하거나, 그곳에서 탈출을 판정하지 않습니다. 범위 검사와 탈출 조건을 확인하세요. 행은 0부터 R - 1까지, 열은 0부터 C - 1까지입니다.";
    }
    SquareMapAssumed = "square-map-assumed" {
        title: "Rows and columns are mixed up", "행의 개수와 열의 개수를 헷갈립니다";
        occurs: race;
        roles: Bounds, ExitTest, Tables;
        remedies: Name, SwappedNames;
        en: "The number of rows is used for the columns somewhere, or the reverse. Check each bounds test, each loop along an edge, and the size of each table.";
        ko: "어딘가에서 행의 개수와 열의 개수를 바꿔 씁니다. 범위 검사, 가장자리를 도는 반복문, 배열의 크기를 하나씩 확인하세요.";
    }
    WalkerDirectionMissed = "walker-direction-missed" {
        title: "The walker misses a direction", "주인공이 가지 못하는 방향이 있습니다";
        occurs: race | maze;
        alone: [Up, Left], [Up], [Left], [Down], [Right];
        roles: Directions, Step(Walker);
        en: "The walker never moves in one of the four directions. Check the table of steps, and that the loop over it tries all four.";
        ko: "주인공이 네 방향 중 일부 방향으로는 이동하지 못합니다. 방향 배열의 값과, 반복문이 네 방향을 모두 시도하는지 확인하세요.";
    }
    WalkerMovesDiagonally = "walker-moves-diagonally" {
        title: "The walker moves diagonally", "주인공이 대각선으로 움직입니다";
        occurs: race | maze;
        alone: [];
        roles: Directions;
        en: "The walker moves diagonally. Each step changes the row or the column by 1, never both: check the table of steps.";
        ko: "주인공이 대각선으로 이동합니다. 한 번에 행과 열 중 하나만 1만큼 바뀌어야 하니 방향 배열을 확인하세요.";
    }
    StartSwapped = "start-row-column-swapped" {
        title: "The start's row and column are exchanged", "출발점의 행과 열이 바뀌었습니다";
        occurs: race;
        roles: Origin(Walker);
        remedies: SwappedNames;
        en: "The start's row and column are exchanged. Store them in the same order in which the search reads them.";
        ko: "출발점의 행과 열이 뒤바뀌었습니다. 탐색에서 꺼내 쓰는 순서와 같은 순서로 저장하세요.";
    }
    WallTakenForExit = "wall-taken-for-exit" {
        title: "A wall counts as a way out", "벽을 출구로 봅니다";
        occurs: race_to_edge;
        roles: ExitTest;
        en: "A wall on the edge counts as a way out. Test that a cell can be entered before you test whether it is on the edge.";
        ko: "가장자리의 벽을 탈출할 수 있는 칸으로 처리합니다. 가장자리인지 검사하기 전에 들어갈 수 있는 칸인지 먼저 검사하세요.";
    }
    CoveredExitAccepted = "covered-exit-accepted" {
        title: "The walker leaves through the hazard", "위험 요소가 있는 칸으로 탈출합니다";
        occurs: race_to_edge;
        roles: ExitTest;
        en: "An edge cell counts as a way out though the hazard got there first. Check that the hazard spreads along the edge, and that the last step is tested like any other.";
        ko: "위험 요소가 먼저 도달한 가장자리 칸으로 탈출합니다. 위험 요소가 가장자리에서도 퍼지는지, 마지막 이동도 다른 이동과 똑같이 검사하는지 확인하세요.";
    }
    HazardDirectionMissed = "hazard-direction-missed" {
        title: "The hazard misses a direction", "위험 요소가 퍼지지 않는 방향이 있습니다";
        occurs: race | flood;
        alone: [Up, Left], [Up], [Left], [Down], [Right];
        roles: Directions, Step(Hazard);
        en: "The hazard never spreads in one of the four directions. Check its table of steps, the loop over it, and how the next row and column are computed.";
        ko: "위험 요소가 네 방향 중 일부 방향으로는 퍼지지 않습니다. 방향 배열과 반복문, 다음 행과 열을 계산하는 식을 확인하세요.";
    }
    HazardMovesDiagonally = "hazard-moves-diagonally" {
        title: "The hazard spreads diagonally", "위험 요소가 대각선으로 퍼집니다";
        occurs: race | flood;
        alone: [];
        roles: Directions;
        en: "The hazard spreads diagonally. It reaches only the four cells that share a side: check how its next row and column are computed.";
        ko: "위험 요소가 대각선으로 퍼집니다. 변이 맞닿은 네 칸으로만 퍼져야 하니 다음 행과 열을 계산하는 식을 확인하세요.";
    }
    HazardStallsAtCorners = "hazard-stalls-at-corners" {
        title: "The hazard stalls at corners", "위험 요소가 모퉁이에서 늦어집니다";
        occurs: race;
        roles: Step(Hazard), Loop(Hazard);
        en: "The hazard does not get round a corner in time. Each minute, spread from every newly covered cell to its four neighbours.";
        ko: "위험 요소가 모퉁이를 제때 돌지 못합니다. 매분 새로 도달한 모든 칸에서 이웃한 네 칸으로 퍼지게 하세요.";
    }
    HazardTooLate = "hazard-too-late" {
        title: "The hazard comes too late", "위험 요소가 너무 늦게 퍼집니다";
        occurs: race;
        roles: Loop(Hazard), Order;
        en: "The hazard falls behind the walker. Both start at minute 0 and move one cell a minute: check the starting times, and that the hazard's whole front moves each minute.";
        ko: "위험 요소가 주인공보다 늦게 움직입니다. 둘 다 0분에 시작해 1분에 한 칸씩 움직여야 합니다. 시작 시각이 맞는지, 위험 요소가 매분 새로 도달한 모든 칸에서 퍼지는지 확인하세요.";
    }
    HazardTooEarly = "hazard-too-early" {
        title: "The hazard comes too early", "위험 요소가 너무 빨리 퍼집니다";
        occurs: race;
        roles: Loop(Hazard), Race;
        remedies: LevelSize;
        en: "The hazard blocks cells before it can be there. Check that it moves one cell for each minute of the walker, and how the two times are compared.";
        ko: "위험 요소가 아직 도달하지 않은 칸을 갈 수 없는 칸으로 처리합니다. 주인공이 한 칸 이동할 때마다 위험 요소도 한 칸씩만 퍼지는지, 두 시각을 올바르게 비교하는지 확인하세요.";
    }
    NeverEscapes = "never-escapes" {
        title: "The walker never gets out", "어떤 지도에서도 탈출하지 못합니다";
        occurs: race;
        roles: ExitTest, Test(Walker), Origin(Walker);
        en: "No way out is found even in a straight corridor. Check that the start gets into the queue, which cells may be entered, and that the test for the way out can ever be true.";
        ko: "곧은 통로에서도 탈출하지 못합니다. 출발점이 큐에 들어가는지, 어떤 칸에 들어갈 수 있는지, 탈출 조건이 참이 될 수 있는지 확인하세요.";
    }
    MinutesMiscounted = "minutes-miscounted" {
        title: "The minutes are miscounted", "시간을 잘못 셉니다";
        occurs: race;
        roles: Clock, Answer;
        en: "The minutes are wrong even with no hazard. A cell's time is that of the cell before it plus 1: check the start's time, and what is added to the answer.";
        ko: "위험 요소가 없어도 시간을 잘못 셉니다. 각 칸의 시각은 직전 칸의 시각에 1을 더한 값입니다. 출발점의 시각과 답에 더하는 값을 확인하세요.";
    }
    FailsAfterAnswer = "fails-after-answer" {
        title: "It fails after its answer", "답을 출력한 뒤에 오류가 납니다";
        occurs: always;
        roles: Answer;
        remedies: Constant;
        en: "The program fails after it has printed its answer. End with exit code 0, not exit(1) or return 1; if it does, look for a write outside an array.";
        ko: "답을 출력한 뒤에 비정상 종료합니다. exit(1)이나 return 1이 아니라 종료 코드 0으로 끝내세요. 이미 0으로 끝내고 있다면 배열 범위 밖에 값을 쓰는 곳이 있는지 찾아보세요.";
    }
    SomeSourcesIgnored = "some-sources-ignored" {
        title: "Some sources are ignored", "퍼지지 않는 위험 요소가 있습니다";
        occurs: race;
        roles: Origin(Hazard);
        remedies: Keyword, Indentation;
        en: "Some sources never spread. Queue every source of the map before the search begins, and do not stop the scan once the start or a source is found.";
        ko: "일부 시작점에서는 위험 요소가 퍼지지 않습니다. 탐색을 시작하기 전에 지도의 모든 시작점을 큐에 넣고, 출발점이나 시작점을 찾았다고 해서 지도 훑기를 멈추지 마세요.";
    }
    HazardSpreadsOnce = "hazard-spreads-once" {
        title: "The hazard spreads only once", "위험 요소가 한 번만 퍼집니다";
        occurs: race;
        roles: Step(Hazard), Loop(Hazard);
        en: "The hazard covers the cells beside its sources and then stops. Queue each newly covered cell, so that it spreads in the next minute.";
        ko: "위험 요소가 시작점의 바로 옆 칸까지만 퍼지고 멈춥니다. 새로 도달한 칸도 큐에 넣어서 1분 뒤에 그 칸에서 이어서 퍼지게 하세요.";
    }
    NoEscapeMisreported = "no-escape-misreported" {
        title: "The wrong thing is printed with no way out", "탈출하지 못할 때 엉뚱한 값을 출력합니다";
        occurs: race;
        roles: Answer;
        remedies: AnswerWord;
        en: "With no way out, something other than the problem's word is printed, such as the value that stands for \"never\". Test for that case before you print.";
        ko: "탈출할 수 없을 때 문제에서 정한 단어 대신 무한대로 쓴 값 같은 다른 내용을 출력합니다. 출력하기 전에 탈출하지 못한 경우인지 검사하세요.";
    }
    DigitsAsOneNumber = "digits-as-one-number" {
        title: "A row is read as one number", "한 행을 수 하나로 읽습니다";
        occurs: has_packed_digits;
        roles: Reading;
        remedies: Keyword;
        en: "A row's digits have no blanks between them, so they are read as one number. Read the row as text, and take its characters one by one.";
        ko: "한 행의 숫자들이 공백 없이 붙어 있어서 하나의 수로 읽힙니다. 행을 문자열로 읽은 뒤 한 글자씩 꺼내세요.";
    }
    OneCellTooFew = "one-cell-short" {
        title: "The start is not counted", "출발한 칸을 세지 않습니다";
        occurs: maze_of_cells;
        alone: [];
        roles: Origin(Walker), Answer, Clock;
        remedies: AnswerByOne, ByOne;
        en: "Every answer is one too small: it counts the moves, not the cells. The start is a cell of the way too, so begin the count at 1.";
        ko: "답이 항상 1만큼 작습니다. 칸 수가 아니라 이동 횟수를 셌습니다. 출발한 칸도 세어야 하니 1부터 시작하세요.";
    }
    OneCellTooMany = "one-cell-over" {
        title: "One cell too many is counted", "한 칸을 더 셉니다";
        occurs: maze_of_cells;
        alone: [];
        roles: Origin(Walker), Answer, Clock;
        remedies: AnswerByOne, ByOne;
        en: "Every answer is one too large. If the count begins at 1 on the start, add nothing to it at the end.";
        ko: "답이 항상 1만큼 큽니다. 출발한 칸을 1로 세었다면 마지막에 1을 더하지 마세요.";
    }
    CountStartsAtOne = "count-starts-at-one" {
        title: "The count starts at 1", "0이 아니라 1부터 셉니다";
        occurs: flood;
        alone: [], [SparesZero];
        roles: Answer, Clock;
        remedies: AnswerByOne, ByOne;
        en: "The answer is one too large. The sources are at minute 0, so take 1 off a count that begins at 1, and do not count a last round in which nothing spreads.";
        ko: "답이 1만큼 큽니다. 시작점은 0분이므로, 1부터 세었다면 1을 빼고, 아무 데도 퍼지지 않은 마지막 차례는 세지 마세요.";
    }
    LastMinuteMissed = "last-minute-missed" {
        title: "The last step is not counted", "마지막 차례를 세지 않습니다";
        occurs: flood;
        alone: [], [SparesZero];
        roles: Answer, Clock;
        remedies: AnswerByOne, ByOne;
        en: "The answer is one too small. Take 1 off only if the count began at 1.";
        ko: "답이 1만큼 작습니다. 1부터 세었을 때만 1을 빼세요.";
    }
    NothingToCover = "covered-already" {
        title: "A map that is done already does not give 0", "처음부터 퍼질 칸이 없는 지도에서 0이 나오지 않습니다";
        occurs: flood;
        alone: [], [GivesOne], [Crashes], [OnlyWithoutSource], [OnlyWithoutSource, Crashes];
        roles: Answer, ExitTest, Clock;
        remedies: Floor, ByOne;
        en: "A map with nothing left to reach, such as a box that is ripe already, does not get the answer 0. Check the answer's first value, and what is taken off it.";
        ko: "처음부터 모두 익어 있는 상자처럼 더 퍼질 칸이 없는 지도에서 답이 0이 아닙니다. 답의 초깃값과 마지막에 빼는 값을 확인하세요.";
    }
    DryCellMissed = "unreached-cell-missed" {
        title: "A cell that is never reached goes unnoticed", "끝까지 남는 칸을 확인하지 않습니다";
        occurs: flood_may_fail;
        alone: [], [CountsIdleRound], [OnlyWithoutSource], [OnlyWithSource];
        roles: ExitTest, Answer;
        remedies: Stop, Clause, Removal;
        en: "A cell that is never reached goes unnoticed, and a minute is printed all the same. After the search, look at the whole map for one, even if there was no source.";
        ko: "끝내 퍼지지 못한 칸이 있는데도 걸린 시간을 출력합니다. 시작점이 없는 경우를 포함해서, 탐색이 끝난 뒤 지도 전체에 그런 칸이 남았는지 확인하세요.";
    }
    WallTakenForDry = "wall-taken-for-unreached" {
        title: "A wall counts as a cell that is left", "벽을 남은 칸으로 셉니다";
        occurs: flood;
        alone: [];
        roles: ExitTest;
        en: "A wall, or an empty place in the box, counts as a cell that was never reached. Look only for cells that it could have spread to.";
        ko: "벽이나 상자의 빈 자리를 끝내 퍼지지 못한 칸으로 셉니다. 퍼질 수 있는 칸만 확인하세요.";
    }
}
