//! The text form of boards and cells, such as `R G* ?~2/# . B`.

use std::fmt::Write;

use super::{
    Blocks, Board, Cell, CellSpec, Edge, GemId, GemSpec, KindId, Layer, Layout, MAX_SIDE, MIN_SIDE, Piece, PieceId,
    PieceSpec, Pos, Seam, Tile, Traits,
};
use crate::fault::{Fault, Result};

/// What the notation and the grid must know of a kind.
#[derive(Clone, Debug, PartialEq)]
pub struct KindSpec {
    /// Ordinary pieces and edges have none.
    pub symbol: Option<char>,
    pub layer: Layer,
    pub hp: u8,
    pub value: i32,
    pub traits: Traits,
    pub blocks: Blocks,
    /// Its pieces never have a gem.
    pub gemless: bool,
}

/// What each symbol stands for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend {
    pub gems: Vec<char>,
    pub kinds: Vec<KindSpec>,
}

impl Legend {
    /// Whether a kind may have this symbol.
    pub fn is_kind_symbol(symbol: char) -> bool {
        let taken = symbol.is_ascii_uppercase() || symbol.is_ascii_digit() || ".#?/=".contains(symbol);
        !(taken || symbol.is_whitespace() || symbol.is_control())
    }

    /// A floor, cover or piece of `kind` as it is when new.
    pub fn tile(&self, kind: KindId) -> Tile {
        let spec = &self.kinds[kind.index()];
        Tile { kind, hp: spec.hp, value: spec.value }
    }

    pub fn piece(&self, id: PieceId, tile: Tile, gem: Option<GemId>) -> Piece {
        let spec = &self.kinds[tile.kind.index()];
        let gem = gem.filter(|_| !spec.gemless);
        Piece { id, value: tile.value, kind: tile.kind, gem, hp: tile.hp, traits: spec.traits }
    }

    pub fn edge(&self, seam: Seam, tile: Tile) -> Edge {
        Edge { seam, tile, blocks: self.kinds[tile.kind.index()].blocks }
    }

    /// A full board of random gems.
    pub fn random_layout(&self, width: u8, height: u8) -> Layout {
        let piece = Some(PieceSpec { tile: self.tile(KindId::GEM), gem: GemSpec::Random });
        let cells = vec![CellSpec { piece, ..CellSpec::default() }; usize::from(width) * usize::from(height)];
        Layout { width, height, cells, ..Layout::default() }
    }

    pub fn parse_board(&self, text: &str) -> Result<Layout> {
        let rows = split_rows(text);
        let width = rows.first().map_or(0, Vec::len);
        let mut cells = Vec::new();
        for (y, row) in rows.iter().enumerate().take(MAX_SIDE.into()) {
            if row.len() != width {
                let fault = Fault::new(format!("row {} has {} cells, but row 1 has {width}", y + 1, row.len()));
                return Err(fault.help("all rows are equally long; use spaces in every row or in none"));
            }
            for (x, text) in row.iter().enumerate().take(MAX_SIDE.into()) {
                let place = |fault: Fault| fault.within(format_args!("cell {}", Pos::new(x as u8, y as u8)));
                cells.push(self.parse_cell(text).map_err(place)?);
            }
        }
        let side = |side: usize| u8::try_from(side).ok().filter(|side| (MIN_SIDE..=MAX_SIDE).contains(side));
        match (side(width), side(rows.len())) {
            (Some(width), Some(height)) => {
                let layout = Layout { width, height, cells, ..Layout::default() };
                layout.check(self).map(|()| layout)
            }
            _ => Err(Fault::new(format!(
                "a board is from {MIN_SIDE}×{MIN_SIDE} to {MAX_SIDE}×{MAX_SIDE} cells, but this one is {width}×{}",
                rows.len()
            ))),
        }
    }

    pub fn parse_cell(&self, text: &str) -> Result<CellSpec> {
        if text == "#" {
            return Ok(CellSpec { hole: true, ..CellSpec::default() });
        }
        let (gem, mut rest) = match text.chars().next() {
            Some('?') => (GemSpec::Random, &text[1..]),
            Some('.' | '=') => (GemSpec::None, &text[1..]),
            Some(symbol) if symbol.is_ascii_uppercase() => (GemSpec::Gem(self.gem(symbol)?), &text[1..]),
            _ => (GemSpec::None, text),
        };
        let ordinary = match gem {
            GemSpec::None => None,
            _ => Some(read_numbers(self.tile(KindId::GEM), &mut rest, text)?),
        };
        let mut layers = [None; Layer::ALL.len()];
        while let Some(symbol) = rest.chars().next() {
            rest = &rest[symbol.len_utf8()..];
            let kind = self.kind(symbol, text)?;
            let spec = &self.kinds[kind.index()];
            if spec.gemless && gem != GemSpec::None {
                return Err(Fault::new(format!("`{symbol}` never has a gem, but `{text}` gives it one")));
            }
            if layers[spec.layer as usize].replace(read_numbers(self.tile(kind), &mut rest, text)?).is_some() {
                return Err(Fault::new(format!("`{text}` has more than one {}", spec.layer.name())));
            }
        }
        let [under, floor, piece, cover] = layers;
        let is_part = text.starts_with('=');
        if is_part && piece.is_some() {
            return Err(Fault::new(format!("`=` is a part of a big piece, but `{text}` has a piece of its own")));
        }
        if piece.is_some() && ordinary.is_some_and(|tile| tile != self.tile(KindId::GEM)) {
            return Err(Fault::new(format!("in `{text}`, hit points and value belong after the piece's symbol")));
        }
        let piece = piece.or(ordinary).map(|tile| PieceSpec { tile, gem });
        Ok(CellSpec { piece, is_part, under, floor, cover, hole: false })
    }

    pub fn gem(&self, symbol: char) -> Result<GemId> {
        self.gems.iter().position(|&gem| gem == symbol).map(GemId::new).ok_or_else(|| {
            Fault::new(format!("no gem has the symbol `{symbol}`"))
                .help(format!("the gems are {}", spaced(self.gems.iter().copied())))
        })
    }

    fn kind(&self, symbol: char, cell: &str) -> Result<KindId> {
        if let Some(index) = self.kinds.iter().position(|kind| kind.symbol == Some(symbol)) {
            return Ok(KindId(index as u8));
        }
        let kinds = spaced(self.kinds.iter().filter_map(|kind| kind.symbol));
        Err(if !Self::is_kind_symbol(symbol) {
            Fault::new(format!("`{}` is out of place in `{cell}`", symbol.escape_debug()))
                .help("a cell is a gem, then its kinds, each with any hit points and value; put spaces between cells")
        } else if self.gems.contains(&symbol.to_ascii_uppercase()) {
            Fault::new(format!("nothing has the symbol `{symbol}`"))
                .help(format!("did you mean `{}`?", symbol.to_ascii_uppercase()))
        } else {
            let gems = spaced(self.gems.iter().copied());
            Fault::new(format!("nothing has the symbol `{symbol}`"))
                .help(format!("the symbols are {gems} {kinds}").trim())
        })
    }

    pub fn write_cell(&self, cell: &Cell) -> String {
        let mut text = String::new();
        match cell.piece {
            _ if cell.hole => text.push('#'),
            Some(piece) => text.extend(piece.gem.map(|gem| self.gems[gem.index()])),
            None => text.push(if cell.part_of.is_some() { '=' } else { '.' }),
        }
        for tile in Layer::AS_WRITTEN.into_iter().filter_map(|layer| cell.tile(layer)) {
            let spec = &self.kinds[tile.kind.index()];
            text.extend(spec.symbol);
            if tile.hp != spec.hp {
                let _ = write!(text, "{}", tile.hp);
            }
            if tile.value != spec.value {
                let _ = write!(text, "={}", { tile.value });
            }
        }
        text
    }

    pub fn write_spec(&self, spec: &CellSpec) -> String {
        let gem = |piece: PieceSpec| if let GemSpec::Gem(gem) = piece.gem { Some(gem) } else { None };
        let piece = spec.piece.map(|piece| self.piece(PieceId::MIN, piece.tile, gem(piece)));
        let cell = Cell { part_of: spec.is_part.then(Pos::default), ..spec.with(piece) };
        let is_random = spec.piece.is_some_and(|piece| piece.gem == GemSpec::Random);
        format!("{}{}", if is_random { "?" } else { "" }, self.write_cell(&cell))
    }

    /// One string for each row, with a space between cells.
    pub fn write_board(&self, board: &Board) -> Vec<String> {
        let row = |y| (0..board.width()).map(|x| self.write_cell(&board[Pos::new(x, y)])).collect::<Vec<_>>().join(" ");
        (0..board.height()).map(row).collect()
    }
}

/// The text of each cell, row by row.
pub fn split_rows(text: &str) -> Vec<Vec<&str>> {
    let rows = text.split(['/', '\n', '\r']).map(str::trim).filter(|row| !row.is_empty());
    if rows.clone().any(|row| row.contains(char::is_whitespace)) {
        rows.map(|row| row.split_whitespace().collect()).collect()
    } else {
        rows.map(|row| row.split_inclusive(|_| true).collect()).collect()
    }
}

fn spaced(symbols: impl Iterator<Item = char>) -> String {
    symbols.map(String::from).collect::<Vec<_>>().join(" ")
}

/// Takes any hit points and `=value` off the front of `rest`.
fn read_numbers(mut tile: Tile, rest: &mut &str, cell: &str) -> Result<Tile> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (hp, after) = rest.split_at(digits(rest));
    *rest = after;
    if !hp.is_empty() {
        let fault = || Fault::new(format!("hit points are from 1 to {}, but `{cell}` has {hp}", u8::MAX));
        tile.hp = hp.parse().ok().filter(|&hp| hp > 0).ok_or_else(fault)?;
    }
    if let Some(number) = rest.strip_prefix('=') {
        let sign = usize::from(number.starts_with('-'));
        let (value, after) = number.split_at(sign + digits(&number[sign..]));
        *rest = after;
        let fault = |_| Fault::new(format!("in `{cell}`, `=` needs a whole number of at most nine digits after it"));
        tile.value = value.parse().map_err(fault)?;
    }
    Ok(tile)
}
