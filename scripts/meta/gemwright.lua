---@meta _
-- The Gemwright API, for editors that use the Lua language server. The game never runs this file.
-- It is also the source of the tables in the API reference.

-- What scripts are given -------------------------------------------------------------------------------------------

---@alias Direction "down"|"up"|"left"|"right"
---A side of a cell. A hexagon has no `"left"` or `"right"`, and a square has none that slants.
---@alias Side Direction|"up_left"|"up_right"|"down_left"|"down_right"
---@alias Status "playing"|"won"|"lost"
---@alias Cause "match"|"neighbor"|"blast"|string
---@alias Event
---| "start"
---| "allow"
---| "score"
---| "spawn"
---| "after_refill"
---| "settled"
---| "turn_end"
---| "verdict"
---| "dead_board"
---| "finish"
---| "hud"
---| "overlay"
---| "result"

---A place on the board.
---@class Cell
---@field x integer The column, from 1 at the left.
---@field y integer The row, from 1 at the top.

---`{ x = 3, y = 4 }`, `{ 3, 4 }`, or anything else with `x` and `y`, such as a piece.
---@alias Place Cell|[integer, integer]
---One place, or a list of them.
---@alias Places Place|Place[]

---A read-only copy of a piece, a floor, a cover or an edge, as it was when the copy was made.
---@class (exact) Piece: Cell
---@field id integer? Stays with a piece wherever it moves. Only pieces have one.
---@field kind string The name of its kind. An ordinary piece is of kind `"gem"`.
---@field gem string? The name of its gem, if it has one.
---@field hp integer The hits that it can still take.
---@field value integer A number for scripts to use.
---@field side Side? For an edge, the side of its cell that it lies on.

---Where a hit came from.
---@class (exact) Source: Cell
---@field kind string? The kind of the piece that sent it. A match and a bare cell have none.
---@field gem string? The gem of that piece, or of the match.

---@class (exact) Hit
---@field cause Cause `"match"`, `"neighbor"` (a match beside the cell), `"blast"`, or a word given to `board.hit`.
---@field source Source? What sent it.

---A match, or the pieces that one batch of hits cleared. It is read-only, and valid only during the call.
---@class (exact) Clear
---@field cause Cause `"match"` for a match, else the cause of the hits.
---@field size integer How many cells it has.
---@field wave integer The wave, from 1 in each move.
---@field cells Cell[] In reading order. A match's pieces are still there when it is scored; those of hits are gone.
---@field rule string? For a match: the name of its rule.
---@field gem string? For a match: its gem.
---@field origin Cell? For a match: the first choice of cell for what it makes.
---@field shape Cell[]? For a match: the cells of the shape that gave it its rule.
---@field source Source? For hits: what sent them.

---A read-only copy of a move.
---@class (exact) Move
---@field name string The name of its rule.
---@field cells Cell[] Its cells, in the order played.
---@field args any[] Its whole numbers and words.
---@field text string Its text form, such as `"swap 3,4 3,5"`.

---A match that a move would make.
---@class (exact) Preview
---@field rule string The name of its rule.
---@field gem string? Its gem.
---@field size integer How many cells it has.
---@field cells Cell[] In reading order.

---An item of `goals`: the name of a `rules.goal`, then any fields for its functions to read.
---@class Goal
---@field [1] string
---@field [string] any

-- What scripts give ------------------------------------------------------------------------------------------------

---Text with named values, such as `{ "Level {number}", number = 3 }`. A value is a number, or text in its turn.
---@class Worded
---@field [1] string
---@field plural? string The form for a `count` other than 1.
---@field [string] number|Text

---What the player reads. It is translated when it is drawn.
---@alias Text string|Worded

---A piece, floor or cover to put on the board. What is left out is kept from what was there.
---@class Patch
---@field kind? string Its kind. A change of kind resets `hp` and `value`.
---@field gem? string|false A gem's name, `"?"` for a random one, or `false` for none.
---@field hp? integer Its hit points, from 1 to 255.
---@field value? integer Its value.

---A kind's name, a gem's name, one cell of notation, a patch, or a copy of another piece.
---@alias NewPiece string|Patch|Piece

---@class MoveParts
---@field cells? Places The move's cells.
---@field args? (integer|string)[]|integer|string Its whole numbers and words.

---A move in a `list`: its text, its cells, or its parts.
---@alias ListedMove string|Move|Places|MoveParts

---The game that an item of a menu page begins.
---@class GameStart
---@field level? string|integer Its level. Default: the first.
---@field date? string Its day, such as `"2026-12-25"`. Default: today.

---@class AnyItem
---@field color? string `"#rrggbb"`, or the name of a gem.
---@field tip? Text|false Shown while the item is pointed at, or has the keyboard.
---For a top item of `hud`: where it lies, as seen from the board. Default: `"side"`.
---@field place? "side"|"above"|"below"|"over"
---@field start? GameStart|false On a menu page: the game that pressing it begins.

---@class HudLook: AnyItem
---@field icon? string A picture's path, the name of a gem or kind, or a piece in notation.

---@class Pressable
---The move that it plays. In `hud`, one that lacks its cells arms its gesture, which gives them.
---@field move? string
---@field copy? Text In place of a move: the text that it puts on the clipboard.
---Whether it can be pressed. In `hud`, only the move's own rule makes the move illegal. Default: `true`.
---@field enabled? boolean

---@class HudLabel: HudLook
---@field label Text A line, with an `icon`.
---@field value? Text|number Shown with it.

---@class HudBar: HudLook
---@field bar Text A bar, with this text and an `icon`.
---@field have? number How full it is. Default: `0`.
---@field need? number What fills it. Default: `1`.
---@field value? Text|number|false Shown in place of those two numbers.

---@class HudButton: HudLook, Pressable
---@field button Text A button, with this text and an `icon`. It needs a `move`, a `start` or a `copy`.
---@field detail? Text A second line of text.
---@field count? integer A number in its corner.

---@class HudText: AnyItem
---@field text Text|number A paragraph.
---@field style? "body"|"title"|"heading"|"small" Its look. Default: `"body"`.

---@class Sized
---@field size? number The side of the picture, or of each cell, from 0.25 to 12. At 1 it is about a cell. Default: `1`.

---@class HudPicture: AnyItem, Sized
---@field picture string A picture: anything that an `icon` may be.

---@class HudBoard: AnyItem, Sized
---@field board string|string[] A picture of cells, in notation. One row will do.

---@class HudRow: AnyItem
---@field row HudItem[] These items, side by side.

---@class HudColumn: AnyItem
---@field column HudItem[] These items, one below the other.

---@class HudGrid: AnyItem
---@field grid HudItem[] These items, row by row.
---@field columns? integer How many are in a row, from 1 to 16. Default: `3`.

---@class HudCard: AnyItem, Pressable
---@field card HudItem[] A column in a frame. With a `move` or a `start` it is pressed as a whole.

---`false` is no item, so a list may hold `condition and item`.
---@alias HudItem HudLabel|HudBar|HudButton|HudText|HudPicture|HudBoard|HudRow|HudColumn|HudGrid|HudCard|false

---@class Ghost
---@field at Place Where it is drawn. That may lie between cells. What lies outside the board is cut off.
---@field piece string|Patch|Piece A piece as `board.set` takes it, a floor or cover, or a picture's path.
---@field opacity? number From 0 to 1. Default: solid in `overlay`, and faint in `show`.

---@class Show
---@field from? Places The cells of pieces that are drawn elsewhere.
---@field to? Places Where each of them is drawn.
---@field ghosts? Ghost[] Pictures of what is not on the board.
---@field cells? Places Cells that are lit.
---@field text? Text A few words, beside the move or else at the top of the board.
---@field line? boolean With `false`, no line is drawn along a path.

---@class Overlay: Show
---@field point? string|Move A move, which a hand points out. No idle hint comes meanwhile.
---@field rise? number From 0 to 1: lifts all that lies on the board by that much of a cell.

---@class ShiftOptions
---@field wrap? boolean Whether each line is a ring, which nothing enters. Otherwise what leaves it is removed quietly.
---@field layers? boolean Whether floors and covers go along.
---Runs for each cell that was vacated, in reading order and on the board as it is after the shift. It may return a
---piece, which slides in.
---@field enter? (fun(cell: Cell): NewPiece|false|nil)

---@class ClearOptions
---@field into? Place The cell that the pieces are drawn into.

-- Declarations -----------------------------------------------------------------------------------------------------

---@class Switch
---@field enabled? boolean Whether it is in force. `game.set` changes this in play. Default: `true`.

---@class Weight
---@field weight? number How often it enters, against the other weights.

---@class Filter
---@field kind? string Only cells whose piece is of this very kind. Tags do not count, so `"gem"` is ordinary pieces.
---@field covered? boolean Only cells that have a cover, or with `false` that have none.

---@class Link
---Where a piece goes from here: a direction, another cell (a portal) or `"exit"`. `false` gives it back to gravity.
---@field next? Side|"exit"|Place|false
---@field source? boolean Whether new pieces enter here.

---@class Route: Link
---@field at Places The cell or cells.

---@class PlacedEdge
---@field kind string The name of a `rules.edge`.
---@field at Places The cell or cells.
---@field side Side Which side of each. There must be a cell beyond it.
---@field hp? integer The hits that clear it. Default: its kind's.
---@field value? integer Its value. Default: its kind's.

---@class Gravity
---@field gravity? Direction Which way pieces fall. Default: `"down"`.
---@field slide? boolean Whether a cell that nothing reaches straight is fed diagonally. Default: `false`.
---@field refill? boolean Whether new pieces enter at the first cell of each line. Default: `true`.
---@field theme? string The name of a `rules.theme`.

---@class Setup: Gravity
---@field width? integer The columns of a board of random gems, from 2 to 32. Default: `8`.
---@field height? integer Its rows. Default: `8`.
---@field board? string|string[]|false The board in notation, whole or row by row. It overrules `width` and `height`.
---@field grid? "square"|"hex" The shape of the cells. Default: `"square"`.
---@field edges? PlacedEdge[] What lies between cells. A level that has a `board` of its own starts with none.
---@field gems? string[] The only gems that are dealt. Default: all.
---@field routes? Route[] The cells that differ from what gravity gives them.
---@field moves? integer|false The move limit. Default: no limit.
---@field time? number|false The time limit, in seconds. Default: no limit.
---@field goals? (string|Goal)[] What wins, such as `{ { "collect", gem = "red", count = 20 } }`.
---@field stars? integer[] Up to three scores, the lowest first, that each earn a star. A win earns at least one.
---What the side panel leaves out: any of `"score"`, `"waves"`, `"moves"`, `"time"`, `"stars"` and `"goals"`.
---@field hide? string[]

---@class Key
---@field move string The move's text.
---@field repeats? boolean Whether it is played again and again while the key is held. Default: `true`.
---@field label? Text What its button says. Default: an arrow, or the move's name.

---@class Keys
---@field left? string|Key The left arrow.
---@field right? string|Key The right arrow.
---@field up? string|Key The up arrow.
---@field down? string|Key The down arrow.
---@field primary? string|Key Space and Enter.
---@field secondary? string|Key X, and the right mouse button.

---@class GameFields: Setup
---What players' progress is kept under, wherever the mod lies: lower-case letters, digits, `_` and `-`. Like
---`version` and `author`, it is written out in the mod's first script, and `require` does not pass it on.
---@field id? string|false
---@field version? string|number|false Shown under Mods.
---@field author? string|false Shown under Mods.
---@field title? string The name that players see. Default: `"Untitled"`.
---@field description? string A line for menus.
---@field icon? string|false A picture for menus.
---@field menu? integer|false A shipped game's place on the title screen, the lowest first.
---@field undo? boolean Whether the player may undo and redo. Default: `false`.
---@field idle_hints? boolean With `false`, a hint comes only when the player asks. Default: `true`.
---@field seed? "random"|"date" With `"date"` the window deals everyone the same game on one day. Default: `"random"`.
---@field bot_wait? integer The milliseconds that a bot waits before each move of a timed game. Default: `1500`.
---With `"free"` the player may move while the last move is still being shown. Default: `"locked"`.
---@field input? "locked"|"free"
---With `"running"` time passes while moves are shown too. Default: running where `input` is free, else at rest.
---@field clock? "rest"|"running"
---@field keys? Keys|false The moves that keys play.

---@class LevelFields: Setup
---@field title? string The name that players see. Default: `"Level"` and its id.
---@field chapter? string Levels that follow each other and share a chapter stand together on the map.
---@field at? MapPoint|false Its place on its chapter's picture. Default: evenly along the road.
---@field hint? string A line of teaching, shown before the level.
---@field data? table Anything of your own. Read it with `rules.get("level", game.level(), "data")`.

---Across and down from the top left corner of a picture, each from 0 to 1.
---@alias MapPoint [number, number]

---@class ChapterFields
---@field art? string|false The picture of its map. Default: the backdrop of its first level.
---@field road? MapPoint[]|false From 2 to 200 points that the road bends through.
---@field endless? number[]|false Makes it follow the last level forever: a win rate for each level on a page.

---@class GemFields: Weight
---@field title? Text What the player calls it. Default: its name, so `"sea_green"` is "Sea green".
---@field symbol? string One capital letter, for notation. Default: a free one, from its name if possible.
---@field color? string `"#rrggbb"` or `"#rgb"`. It tints effects, and draws a gem that has no art. Default: gray.
---@field art? string|false The path of an SVG, PNG or JPEG picture.
---@field label? string|false Text on its pieces, in which `{value}` and `{hp}` stand for those numbers.
---@field animation? string|string[]|false Up to four `rules.animation`s, which its pieces play at rest.
---@field weight? number How often it is dealt, against the other weights. Default: `1`.

---@class MatchFields: Switch
---@field shape? string|string[]|false Rows in which `X` counts and `.` is anything, such as `{ "XX", "XX" }`.
---@field rotate? boolean Whether every rotation and mirror image of the shape counts too. Default: `true`.
---@field group? integer|false Matches this many connected pieces of one gem, or more.
---@field find? (fun(): Places[]?)|false Returns a list of matches, each a list of cells. It may only read.
---@field priority? number Of the rules found in one match, the highest names it. Default: `0`.
---What the match leaves behind, with the match's gem unless it names another. A function may return nil for nothing.
---@field makes? string|Patch|(fun(clear: Clear): NewPiece|false|nil)|false

---@class KindFields
---@field title? Text What the player calls it. Default: its name, so `"row_stripe"` is "Row stripe".
---@field description? string A line for the help screen.
---@field art? string|string[]|false A picture, or one each for 1, 2, ... hit points. A piece's is drawn over its gem.
---@field color? string `"#rrggbb"` or `"#rgb"`, for effects and for drawing it without art.
---@field label? string|false Text on it, in which `{value}` and `{hp}` stand for those numbers.
---@field animation? string|string[]|false Up to four `rules.animation`s, which it plays at rest.
---@field hp? integer The hits that clear it, from 1 to 255. Default: `1`.
---@field value? integer Its value when new. Default: `0`.
---@field hit_by? Cause[] The causes that hit it. `{}` makes it unbreakable. Default: all but `"neighbor"`.
---@field tags? string[] Further names, which combos, `board.with_kind`, `board.count` and `game.cleared` accept.
---@field sound? string|false The name of the sound for when it is cleared or exits.
---@field hit_sound? string|false The name of the sound for when it is hit and stays.
---Runs before a hit lands. Returning `false`, or putting another kind in its place, spends the hit harmlessly.
---@field on_hit? (fun(piece: Piece, hit: Hit): boolean?)|false
---@field on_clear? fun(piece: Piece, hit: Hit)|false Runs once, after a hit has taken it off the board.

---@class LayerFields: KindFields
---@field symbol? string One character but a capital, a digit or `. # ? / =`. Default: a free one.

---@class FloorFields: LayerFields
---@field under? boolean Whether it lies below other floors. Default: `false`.

---@class EdgeFields: KindFields
---@field blocks? string[] What it stops: any of `"swap"`, `"fall"` and `"match"`. Default: all three.
---@field hit_by? Cause[] The causes that hit it when they hit either of its cells. Default: none.

---@class PieceFields: LayerFields, Weight
---@field size? integer[] Its width and height in cells, each up to 4. A big piece has no gem and does not swap.
---@field falls? boolean Whether gravity moves it. One that does not fall holds up those above. Default: `true`.
---@field swaps? boolean Whether the player can swap it. Default: `true`.
---@field wild? boolean Whether it counts as any gem in a match. Default: `false`.
---@field gemless? boolean Whether it never has a gem, even when a match makes it. Default: `false`.
---@field exits? boolean Whether it leaves the board at an exit. Default: whether it has `on_exit`.
---@field on_exit? fun(piece: Piece)|false Runs after it has left by an exit.
---@field weight? number How often it enters in a refill, against the gems' weights. Default: `0`.

---@class ComboFields: Switch
---@field pair? [string, string] Two kinds or tags. Required.
---@field description? Text|false What it does. With this, it is in the chart of the help screen.
---@field apply? fun(first: Piece, second: Piece, move: Move) Gets the swapped pieces in the order of `pair`. Required.

---@class MoveFields: Switch
---@field gesture? "swap"|"tap"|"path"|"swipe"|"drag"|"corner"|"none" How the player makes it. Required.
---@field diagonal? boolean Whether cells that share only a corner are neighbors too. Default: `false`.
---@field revisit? boolean Whether a path may cross itself. Default: `false`.
---@field seconds? number|false A path lets go by itself this long after its first step. Default: never.
---@field armed? boolean Whether the gesture plays it only after a button has armed it. Default: `false`.
---@field needs_match? boolean Whether it is legal only if it makes a match or a combo. Default: `true` for a swap.
---@field turn? boolean Whether it spends a move, gets `turn_end`, and keeps a board alive. Default: `true`.
---Returns whether the move may be played, and after `false` perhaps a reason for the player. It may only read.
---@field legal? (fun(move: Move): any, Text?)|false
---Carries the move out. Required, but for a swap, which else exchanges the pieces. A swap that has one may name any two
---neighbors, even covered ones and those with `swaps = false`, so refuse those in `legal`.
---@field apply? fun(move: Move)|false
---Returns the candidates for hints, bots and dead boards; without `legal`, no others may be played. It may only read.
---Required for a path. Default: all that the gesture can give.
---@field list? (fun(): ListedMove[]?)|false
---For a tap or a corner: returns the cells to light up while the player points at a legal one. It may only read.
---@field area? (fun(move: Move): Places?)|false
---Returns what to draw while the move is made or pointed at. It may only read.
---@field show? (fun(move: Move): Show?)|false

---@class Period: Switch
---@field every? number The seconds from one firing to the next, from 0.001. A timer needs it.

---@class TimerFields: Period
---@field run? fun() What happens each time. Required.

---@class Keyframe
---@field at? number Its moment, from 0 to 1. Default: evenly spread.
---@field x? number How far right of the cell's center, in cells. Default: 0.
---@field y? number How far below it. Default: 0.
---@field size? number|[number, number] In cells, up to 4: one number, or a width and a height. Default: 1.
---@field turn? number Clockwise, in degrees. Default: 0.
---@field opacity? number From 0 to 1. Default: 1.

---@class AnimationFields
---@field frames? Keyframe[] Up to 64. What a frame leaves out stays as it was in the one before. Required.
---@field seconds? number How long one run takes, up to 10. Default: `1`.
---@field picture? string|false The picture that moves. Default: the piece itself.
---@field ease? "smooth"|"linear"|"in"|"out" The pace from one frame to the next. Default: `"smooth"`.
---@field under? boolean Whether the picture lies under the piece. Default: `false`.
---@field light? boolean Whether the picture adds its light to what is behind it. Default: `false`.

---@class GoalFields
---@field progress? fun(goal: Goal): number, number Returns `have, need`. It may only read. Required.
---@field fields? string[]|false The fields that it may be given in `goals`; another is then an error. Default: any.
---@field label? string|fun(goal: Goal): Text? The text in the side panel. Default: the goal's name.
---@field icon? string|fun(goal: Goal): string? A picture's path, the name of a gem or kind, or a piece in notation.

---@class SoundFields
---@field file? string|string[] A WAV or OGG file, or several of which one is picked each time. Required.
---@field volume? number From 0 to 4. Default: `1`.
---@field pitch? number The semitones by which it rises with each wave after the first, from -12 to 12. Default: `0`.

---@class ThemeFields
---@field backdrop? string The picture behind everything.
---@field music? string The name of a sound, which loops.
---@field font? string|string[] A TTF or OTF file, or several. They come before the bundled fonts.
---@field frame? string The color of the board's frame.
---@field panel? string The color of the side panel.
---@field tile? string The color of the cells.
---@field accent? string The color of bars and highlights.

---@class ScreenFields
---@field title? Text|false Its heading. Default: its `menu`, or none.
---@field menu? Text|false Makes it a page of the mode's menu, behind a button with this text.
---@field draw? fun(): HudItem[]? Returns its items. It may only read. Required.

---@class BadgeFields
---@field title? Text What the player calls it. Default: its name.
---@field description? Text How it is earned.
---@field art? string|false A picture.
---@field shared? boolean Whether the shipped modes that declare it have it in common. Default: `false`.
---@field statistic? string|false A statistic, by which it awards itself.
---@field need? integer What that must reach.

---@class StatisticFields
---@field from? string The name of a profile and the keys of a number in it, such as `"me.coins"`. Required.
---@field title? Text What the player calls it. Default: its name.
---@field icon? string|false A picture.
---@field total? "sum"|"best" How the numbers of the shipped modes make one. Default: `"sum"`.

---@class HandlerFields: Switch
---@field needs? string|false A kind or tag: the handler is skipped, at no cost, while the board holds none.
---For `score`, `spawn` and `after_refill`: the only waves in which it runs. Replacing its function drops this.
---@field waves? integer[]|false
---For `score`: it is skipped for clears of fewer cells. Replacing its function drops this. Default: `0`.
---@field min_size? integer
---@field order? number Handlers run from the lowest order up, and then in load order. Default: `0`.

---@alias Declaration
---| "game"
---| "gem"
---| "match"
---| "piece"
---| "floor"
---| "cover"
---| "edge"
---| "combo"
---| "move"
---| "goal"
---| "level"
---| "timer"
---| "animation"
---| "chapter"
---| "sound"
---| "theme"
---| "screen"
---| "badge"
---| "statistic"

-- Fixtures ---------------------------------------------------------------------------------------------------------

---@class Fixture
---@field rules? string|string[] The mods to load, by name or by path from this file. Default: the mod under test.
---@field script? string Lua to load on top of them.
---@field level? string|integer The level to play. Default: the first.
---@field seed? integer The seed. Default: `1`.
---@field stars? integer The stars that the player has earned. Default: `0`.
---@field date? string The day on which the game begins. Default: `"2000-01-01"`.
---@field profile? table What earlier games left, such as `{ me = { coins = 3 } }`.
---@field board? string|string[] The board to start from. Default: that of the rules.
---@field refill? string The first gems to enter.
---@field moves? string|string[] The moves to play.
---@field page? string A menu page for `shows` and `lacks` to look at, with the profile that the moves leave.
---@field expect Expect What must hold after the last move.

---@class Expect
---@field board? string|string[] The board, in which `?` stands for any gem.
---@field edges? string|string[] Every edge, as kind, cell, side and any other hit points: `"fence 3,2 right 1"`.
---@field score? integer The score.
---@field status? Status Whether the game goes on.
---@field waves? integer The waves of the opening and of all moves.
---@field cleared? integer The pieces that they cleared.
---@field matches? string|string[] Every match in order, as rule, gem and size: `"line red 3"`.
---@field dead_board? boolean Whether the board ran out of moves at any time.
---@field moves_left? integer What is left of the move limit.
---@field goals? string|string[] How far each goal has come, as `"have/need"`.
---@field state? table `rules.state` tables by name, such as `{ streak = { best = 3 } }`. Other fields may be anything.
---@field profile? table The same for `rules.profile` tables.
---@field badges? string|string[] The badges that were awarded, in order.
---@field reason? string|false The reason that `verdict` gave, or `false` for none.
---@field screen? string|false The name of the open screen, or `false` for none.
---Lines that must be on the open screen, the result card or the side panel, such as `"Coins: 3"`.
---@field shows? string|string[]
---@field lacks? string|string[] Lines that must not be.
---@field illegal? string|string[] The moves that were refused. This is always checked. Default: none.
---@field legal_moves? string|string[] The legal moves, in reading order.
---@field error? string A part of an error's text. The other fields then describe the game after the rollback.

-- rules ------------------------------------------------------------------------------------------------------------

---Declares the game, while scripts load.
---@class gemwright.rules
rules = {}

---Sets fields of the game. Later calls merge with earlier ones. Access: load.
---@param fields GameFields
function rules.game(fields) end

---Declares a gem: what pieces must share to match. Access: load.
---@param name string
---@param fields GemFields
function rules.gem(name, fields) end

---Declares what counts as a match, by exactly one of `shape`, `group` and `find`. Access: load.
---@param name string
---@param fields MatchFields
function rules.match(name, fields) end

---Declares a kind of piece, such as a special or a blocker. Access: load.
---@param name string
---@param fields PieceFields
function rules.piece(name, fields) end

---Declares a kind of floor, which stays in its cell, under the piece. Access: load.
---@param name string
---@param fields FloorFields
function rules.floor(name, fields) end

---Declares a kind of cover, which holds its piece in place and takes hits for it. Access: load.
---@param name string
---@param fields LayerFields
function rules.cover(name, fields) end

---Declares a kind of edge, which lies between two cells. Access: load.
---@param name string
---@param fields EdgeFields
function rules.edge(name, fields) end

---Declares what swapping two kinds of piece does. Access: load.
---@param name string
---@param fields ComboFields
function rules.combo(name, fields) end

---Declares something that the player can do. Access: load.
---@param name string One word, other than `wait`.
---@param fields MoveFields
function rules.move(name, fields) end

---Declares a sort of goal, which `goals` can then list. Access: load.
---@param name string
---@param fields GoalFields
function rules.goal(name, fields) end

---Declares a level. Levels are played in the order declared. Access: load.
---@param id string|integer
---@param fields LevelFields
function rules.level(id, fields) end

---@class LevelsOptions
---@field replace? boolean Whether the levels so far go, with the chapters that this leaves empty. Default: `false`.

---Declares a level for each `.lua` file in a folder of the mod. Access: load.
---@param folder string
---@param options? LevelsOptions
function rules.levels(folder, options) end

---Gives the levels whose `chapter` is this name a map of their own. Access: load.
---@param name string
---@param fields ChapterFields
function rules.chapter(name, fields) end

---Declares something that happens as time passes. Access: load.
---@param name string
---@param fields TimerFields
function rules.timer(name, fields) end

---Declares a movement by keyframes, for `fx.animate` and for pieces at rest. Access: load.
---@param name string
---@param fields AnimationFields
function rules.animation(name, fields) end

---Declares a sound. Access: load.
---@param name string
---@param fields SoundFields
function rules.sound(name, fields) end

---Declares a look, which `theme` can then name. Access: load.
---@param name string
---@param fields ThemeFields
function rules.theme(name, fields) end

---Declares a screen, which `game.show` can then open, or a page of the mode's menu. Access: load.
---@param name string
---@param fields ScreenFields
function rules.screen(name, fields) end

---Declares a badge, which `game.award` can then give. Access: load.
---@param name string
---@param fields BadgeFields
function rules.badge(name, fields) end

---Shows the player a number of a profile, beside the badges. Access: load.
---@param name string
---@param fields StatisticFields
function rules.statistic(name, fields) end

---Returns `defaults` as a table that is saved, undone and replayed with the game. Access: load.
---@generic T: table
---@param name string
---@param defaults? T
---@return T
function rules.state(name, defaults) end

---As `rules.state`, but each game starts from what the player's last one left. Access: load.
---@generic T: table
---@param name string
---@param defaults? T
---@return T
function rules.profile(name, defaults) end

---Runs once, when the board has been dealt and before its first wave.
---@alias StartHandler fun()
---Runs for each move that is listed or tried. Returning `false` forbids it, and a string after that tells the player
---why. It may only read.
---@alias AllowHandler fun(move: Move): boolean?, Text?
---Runs for each clear. `points` is what the handlers before it gave, from 0. Returns the new points, or nil to keep
---them. The last result is rounded down.
---@alias ScoreHandler fun(clear: Clear, points: number): number?
---Runs for each piece that enters, with the source cell. The first handler to return a piece chooses it; else it is
---drawn by weight. It may not change the board, and is skipped while `--refill` lasts.
---@alias SpawnHandler fun(cell: Cell): NewPiece|false|nil
---Runs at the end of each wave. The next search uses the rules as it leaves them.
---@alias AfterRefillHandler fun(wave: integer)
---Runs when the board comes to rest, and again after whatever it stirred up. It runs after a win too.
---@alias SettledHandler fun()
---Runs exactly once for each move that takes a turn, after `settled`.
---@alias TurnEndHandler fun()
---Gets the status by the goals, the limits and the handlers before it. Returns another, or nil to keep it. `"lost"`
---does not overrule `"won"`. A reason may follow the status, for the result card.
---@alias VerdictHandler fun(status: Status): Status|false|nil, Text?
---Runs when a game that goes on has no legal move. If there is still none afterwards, the game is lost.
---@alias DeadBoardHandler fun()
---Runs once, when the game is over. It may still add points, but no wave follows.
---@alias FinishHandler fun(status: Status)
---Returns a list of items for the side panel. It may only read.
---@alias HudHandler fun(): HudItem[]?
---Returns what to draw on the board. It runs whenever the game or its clock has moved on, and may only read.
---@alias OverlayHandler fun(): Overlay?
---Returns a list of items for the result card. It may only read.
---@alias ResultHandler fun(status: Status): HudItem[]?

---Adds a handler to an event. Other mods change or remove it by its name. Access: load.
---@param event Event
---@param name string
---@param handler function
---@param options? HandlerFields
---@overload fun(event: "start", name: string, handler: StartHandler, options?: HandlerFields)
---@overload fun(event: "allow", name: string, handler: AllowHandler, options?: HandlerFields)
---@overload fun(event: "score", name: string, handler: ScoreHandler, options?: HandlerFields)
---@overload fun(event: "spawn", name: string, handler: SpawnHandler, options?: HandlerFields)
---@overload fun(event: "after_refill", name: string, handler: AfterRefillHandler, options?: HandlerFields)
---@overload fun(event: "settled", name: string, handler: SettledHandler, options?: HandlerFields)
---@overload fun(event: "turn_end", name: string, handler: TurnEndHandler, options?: HandlerFields)
---@overload fun(event: "verdict", name: string, handler: VerdictHandler, options?: HandlerFields)
---@overload fun(event: "dead_board", name: string, handler: DeadBoardHandler, options?: HandlerFields)
---@overload fun(event: "finish", name: string, handler: FinishHandler, options?: HandlerFields)
---@overload fun(event: "hud", name: string, handler: HudHandler, options?: HandlerFields)
---@overload fun(event: "overlay", name: string, handler: OverlayHandler, options?: HandlerFields)
---@overload fun(event: "result", name: string, handler: ResultHandler, options?: HandlerFields)
function rules.on(event, name, handler, options) end

---Returns a copy of the fields that a declaration was given, a handler's function, or with `"state"` that very table.
---`"game"` needs no name. With a `field` it returns just that, which is much quicker. Access: any.
---@param what Declaration|Event|"state"
---@param name? string|integer
---@param field? string
---@return any
function rules.get(what, name, field) end

---Replaces the given fields of a declaration, or the function or options of a handler. Access: load.
---@param what Declaration|Event
---@param name string|integer
---@param change table|function
---@param options? HandlerFields
---@overload fun(what: "gem", name: string, change: GemFields)
---@overload fun(what: "match", name: string, change: MatchFields)
---@overload fun(what: "piece", name: string, change: PieceFields)
---@overload fun(what: "floor"|"cover", name: string, change: LayerFields)
---@overload fun(what: "combo", name: string, change: ComboFields)
---@overload fun(what: "move", name: string, change: MoveFields)
---@overload fun(what: "goal", name: string, change: GoalFields)
---@overload fun(what: "level", name: string|integer, change: LevelFields)
---@overload fun(what: "timer", name: string, change: TimerFields)
---@overload fun(what: "animation", name: string, change: AnimationFields)
---@overload fun(what: "sound", name: string, change: SoundFields)
---@overload fun(what: "theme", name: string, change: ThemeFields)
---@overload fun(what: "screen", name: string, change: ScreenFields)
---@overload fun(what: "badge", name: string, change: BadgeFields)
---@overload fun(what: "statistic", name: string, change: StatisticFields)
---@overload fun(what: "score", name: string, change: ScoreHandler|HandlerFields, options?: HandlerFields)
function rules.change(what, name, change, options) end

---Takes a declaration or a handler away. Access: load.
---@param what Declaration|Event
---@param name string|integer
function rules.remove(what, name) end

-- board ------------------------------------------------------------------------------------------------------------

---Reads and changes the cells, in play.
---@class gemwright.board
board = {}

---Returns the width and the height. Access: read.
---@return integer width
---@return integer height
function board.size() end

---The shape of the cells. Access: read.
---@return "square"|"hex"
function board.grid() end

---The cell beyond one side of this one, or nil. Access: read.
---@param cell Place
---@param side Side
---@return Cell?
---@overload fun(x: integer, y: integer, side: Side): Cell?
function board.step(cell, side) end

---The edge on one side of a cell, or nil. Access: read.
---@param cell Place
---@param side Side
---@return Piece?
---@overload fun(x: integer, y: integer, side: Side): Piece?
function board.edge(cell, side) end

---Whether the cell exists: it is within the edges, and no hole. Access: read.
---@param cell Place
---@return boolean
---@overload fun(x: integer, y: integer): boolean
function board.has(cell) end

---The piece in a cell, or nil if there is none or no such cell. A big one has the place of its top left cell.
---Access: read.
---@param cell Place
---@return Piece?
---@overload fun(x: integer, y: integer): Piece?
function board.get(cell) end

---The highest floor in a cell, or nil. Access: read.
---@param cell Place
---@return Piece?
---@overload fun(x: integer, y: integer): Piece?
function board.floor(cell) end

---The floor in a cell that is declared `under`, or nil. Access: read.
---@param cell Place
---@return Piece?
---@overload fun(x: integer, y: integer): Piece?
function board.under(cell) end

---The cover in a cell, or nil. Access: read.
---@param cell Place
---@return Piece?
---@overload fun(x: integer, y: integer): Piece?
function board.cover(cell) end

---How many cells hold a piece, floor or cover of this kind or tag, or how many such edges there are. Access: read.
---@param kind string
---@return integer
function board.count(kind) end

---Every cell, or every one that passes the filter. Access: read.
---@param filter? Filter
---@return Cell[]
function board.cells(filter) end

---The cells of a row. Access: read.
---@param y integer
---@return Cell[]
function board.row(y) end

---The cells of a column. Access: read.
---@param x integer
---@return Cell[]
function board.column(x) end

---The square or hexagon around a cell, with the cell itself. The radius is 1 unless given, which makes 3×3.
---Access: read.
---@param cell Place
---@param radius? integer
---@return Cell[]
---@overload fun(x: integer, y: integer, radius?: integer): Cell[]
function board.around(cell, radius) end

---The cells that share a side with this one and pass the filter, less any beyond an edge that blocks matches. For a
---list, those of each cell in turn, so one may come several times. Access: read.
---@param cells Places
---@param filter? Filter
---@return Cell[]
---@overload fun(x: integer, y: integer, filter?: Filter): Cell[]
function board.neighbors(cells, filter) end

---The cells whose piece has this gem. Access: read.
---@param gem string
---@return Cell[]
function board.with_gem(gem) end

---The cells that hold a piece, floor or cover of this kind or tag, or lie at such an edge. Access: read.
---@param kind string
---@return Cell[]
function board.with_kind(kind) end

---The connected cells that share this one's gem, with the cell itself; none if it has no gem. Access: read.
---@param cell Place
---@return Cell[]
---@overload fun(x: integer, y: integer): Cell[]
function board.group(cell) end

---Puts a piece in a cell, changes the one there, or with nil takes it away. A piece that was there keeps its id, and
---its gem unless another is named. Access: change.
---@param cell Place
---@param piece NewPiece|false|nil
---@overload fun(x: integer, y: integer, piece: NewPiece|false|nil)
function board.set(cell, piece) end

---Likewise for the floor. Unless a kind is named, the highest is meant. Access: change.
---@param cell Place
---@param floor NewPiece|false|nil
---@overload fun(x: integer, y: integer, floor: NewPiece|false|nil)
function board.set_floor(cell, floor) end

---Likewise for the cover. Access: change.
---@param cell Place
---@param cover NewPiece|false|nil
---@overload fun(x: integer, y: integer, cover: NewPiece|false|nil)
function board.set_cover(cell, cover) end

---Likewise for the edge on one side of a cell. Access: change.
---@param cell Place
---@param side Side
---@param edge NewPiece|false|nil
---@overload fun(x: integer, y: integer, side: Side, edge: NewPiece|false|nil)
function board.set_edge(cell, side, edge) end

---Takes pieces away quietly: no points, no tally and no `on_clear`. Access: change.
---@param cells Places
---@param options? ClearOptions
---@overload fun(x: integer, y: integer, options?: ClearOptions)
function board.clear(cells, options) end

---Slides the pieces in these cells along their lines, as one. Cells that are left out are jumped over. With `"along"`
---the cells are one line, in the order given. Negative steps go the other way. Access: change.
---@param cells Places
---@param direction Side|"along"
---@param steps integer
---@param options? ShiftOptions
function board.shift(cells, direction, steps, options) end

---Moves the piece in each cell of `from` to the same item of `to`, all at once. A piece that is in the way and does
---not move too is an error. Access: change.
---@param from Places
---@param to Places
function board.move(from, to) end

---Queues one hit on each cell, as one batch. The cause is `"blast"` unless given, and the source is the piece whose
---callback is running unless given. Access: change.
---@param cells Places
---@param cause? Cause
---@param source? Place
---@overload fun(x: integer, y: integer, cause?: Cause, source?: Place)
function board.hit(cells, cause, source) end

---Makes the cells a match of this rule in the next wave, even if the rule is not enabled. Access: change.
---@param cells Places
---@param rule string
function board.match(cells, rule) end

---Changes where pieces go from these cells, or whether they enter there. Access: change.
---@param cells Places
---@param link Link
---@overload fun(x: integer, y: integer, link: Link)
function board.route(cells, link) end

---Gives new gems to the pieces in these cells, or else to all uncovered ordinary pieces. Returns whether the board
---now has a move and no match. Access: change.
---@param cells? Places
---@return boolean
function board.deal(cells) end

---Rearranges the pieces in these cells, or else all that have a gem and can be swapped, so that there is a move and
---no match. If it cannot, it changes nothing and returns `false`. Access: change.
---@param cells? Places
---@return boolean
function board.shuffle(cells) end

---Goes to a level: its board, limits, goals, gravity and theme. The score and `rules.state` stay; tallies and all that
---`game.set` changed start afresh. Access: change.
---@param level string|integer
function board.load(level) end

-- game -------------------------------------------------------------------------------------------------------------

---The score, the limits, and the rules that change in play.
---@class gemwright.game
game = {}

---The score. Access: read.
---@return integer
function game.score() end

---Whether the game goes on. Access: read.
---@return Status
function game.status() end

---The current wave of this move; in `settled` and `turn_end` its last; from `verdict` on, 0. Access: read.
---@return integer
function game.wave() end

---The stars that the player had earned with these rules when the game began. On a menu page, has now. Access: read.
---@return integer
function game.stars() end

---How many moves of the player's have taken a turn, the current one included. Access: read.
---@return integer
function game.moves_made() end

---What is left of the move limit, or nil if there is none. Access: read.
---@return integer?
function game.moves_left() end

---The seconds left, or nil if there is no time limit. Not in `allow`, `legal`, `list` or `find`.
---Access: read.
---@return number?
function game.time_left() end

---The seconds since the game began. Not where `game.time_left` is barred. Access: read.
---@return number
function game.time() end

---The seconds until a timer fires, or nil if it is not enabled. Not where `game.time_left` is barred. Access: read.
---@param name string
---@return number?
function game.timer(name) end

---Which way pieces fall. Access: read.
---@return Direction
function game.gravity() end

---The id of the level, always as a string, or nil if the game has no levels. Access: read.
---@return string?
function game.level() end

---The names of the gems that are being dealt. Access: read.
---@return string[]
function game.gems() end

---How many were cleared, or left by an exit, since the level began: of one gem, kind or tag, or else of all.
---`what` is `"gem"`, `"piece"`, `"floor"`, `"cover"`, `"edge"`, or `"kind"` for any of the last four.
---Access: read.
---@param what "gem"|"kind"|"piece"|"floor"|"cover"|"edge"
---@param name? string
---@return integer
function game.cleared(what, name) end

---Adds points, rounded down, without the `score` handlers. They float up from `cells`. Access: choose.
---@param points number
---@param cells? Places
function game.add_score(points, cells) end

---Adds to the moves left, or takes from them, down to 0. A game with no limit is an error. Access: choose.
---@param moves integer
function game.add_moves(moves) end

---Likewise for the time left. Access: choose.
---@param seconds number
function game.add_time(seconds) end

---Changes a rule for the rest of the game: the `weight` of a `"gem"` or `"piece"`; `enabled` of a `"match"`, `"move"`,
---`"combo"` or handler; `enabled` or `every` of a `"timer"`, whose count starts afresh; or the `gravity`, `slide`,
---`refill` or `theme` of the `"game"`, which needs no name. Access: choose.
---@param what "gem"|"piece"|"match"|"move"|"combo"|"timer"|Event
---@param name string
---@param fields Weight|Period
---@overload fun(what: "game", fields: Gravity)
---@overload fun(what: "game", name: string, fields: Gravity)
function game.set(what, name, fields) end

---The legal moves on the board as it stands, in reading order. Access: read.
---@return Move[]
function game.legal_moves() end

---The matches that a move would make at once, or nil if it is illegal. Nothing changes. Access: read.
---@param move Move|string
---@return Preview[]?
function game.preview(move) end

---Plays a move after the current one is over, as an opponent would. It spends none of the player's moves, has its own
---`turn_end`, and must be legal by then. Access: change.
---@param move Move|string
function game.play(move) end

---Opens a screen in place of any other, or with nil closes it. Access: choose.
---@param screen string?
function game.show(screen) end

---The name of the open screen, or nil. Access: read.
---@return string?
function game.screen() end

---Gives the player a badge. Giving it again does nothing. Access: choose.
---@param badge string
function game.award(badge) end

---The day on which the game began, in UTC, such as `"2026-12-25"`. On a menu page it is today. Access: read.
---@return string
function game.date() end

-- fx ---------------------------------------------------------------------------------------------------------------

---Sounds and effects, in play. They never change the game.
---@class gemwright.fx
fx = {}

---Plays a `rules.sound`. Access: choose.
---@param name string
function fx.sound(name) end

---Floats text up from a cell. Access: choose.
---@param text Text|integer
---@param cell Place
---@param color? string `"#rrggbb"`, or the name of a gem.
---@overload fun(text: string|integer, x: integer, y: integer, color?: string)
function fx.text(text, cell, color) end

---Calls text out across the board, clear of any burst just before it. Access: choose.
---@param text Text|integer
---@param color? string `"#rrggbb"`, or the name of a gem.
function fx.banner(text, color) end

---Draws a beam between two cells. Access: choose.
---@param from Place
---@param to Place
---@param color? string `"#rrggbb"`, or the name of a gem.
---@overload fun(x1: integer, y1: integer, x2: integer, y2: integer, color?: string)
function fx.beam(from, to, color) end

---Draws an explosion. The radius is in cells, and 1 unless given. Access: choose.
---@param cell Place
---@param radius? number
---@param color? string `"#rrggbb"`, or the name of a gem.
---@overload fun(x: integer, y: integer, radius?: number, color?: string)
function fx.burst(cell, radius, color) end

---Shakes the board, from 0 to 1, and 0.5 unless given. Access: choose.
---@param strength? number
function fx.shake(strength) end

---Makes the board glow, until it rests or a call gives no color. Access: choose.
---@param color? string `"#rrggbb"`, or the name of a gem.
function fx.glow(color) end

---Flies a picture from one cell to another. Later hits on `to` are shown when it lands. Access: choose.
---@param picture string A picture's path, the name of a gem or kind, or a piece in notation.
---@param from Place
---@param to Place
---@param animation? string The name of a `rules.animation`, which it plays on its way.
function fx.fly(picture, from, to, animation) end

---Holds back all that follows, for up to 3 seconds. Access: choose.
---@param seconds number
function fx.pause(seconds) end

---Plays a `rules.animation` once, at a cell. Access: choose.
---@param name string
---@param cell Place
---@overload fun(name: string, x: integer, y: integer)
function fx.animate(name, cell) end
