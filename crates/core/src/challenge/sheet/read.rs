//! Reading a challenge's text, and saying where it is wrong.

use std::fmt;
use std::str::FromStr;

use super::{MOVE_LETTERS, Sheet};
use crate::challenge::{Drawing, Tile};
use crate::{Direction, FoodCount, Goal, Pace, Size, Twist, Twists};

const COLONS: [char; 2] = [':', '：'];

/// Where a text stops being a challenge, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetError {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// What is wrong there.
    pub mistake: Mistake,
}

/// What is wrong with a challenge's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// It is past [`Sheet::MAX_TEXT_LEN`].
    TooLong,
    /// A side of the board is under 6 or over 100 cells.
    Size,
    /// This row is not as long as the first, which has this many cells.
    UnevenRow(usize),
    /// No tile has this character.
    UnknownSymbol(char),
    /// No field has this name.
    UnknownField,
    /// The field was given before.
    RepeatedField,
    /// The field takes only what is said here, in the text's own notation.
    BadValue(&'static str),
}

impl FromStr for Sheet {
    type Err = SheetError;

    fn from_str(text: &str) -> Result<Self, SheetError> {
        if text.len() > Self::MAX_TEXT_LEN {
            return Err(SheetError {
                line: 1,
                column: 1,
                mistake: Mistake::TooLong,
            });
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut sheet = Self::new(Drawing::new(Size::SMALL));
        let (mut rows, mut names, mut last_row) = (Vec::<Vec<Tile>>::new(), Vec::new(), 1);
        for (line, content) in (1..).zip(text.split(['\n', '\r'])) {
            let at = |(column, mistake)| SheetError {
                line,
                column,
                mistake,
            };
            if let Some((name, value)) = content.split_once(COLONS) {
                sheet.read_field(name, value, &mut names).map_err(at)?;
            } else if !content.trim().is_empty() {
                rows.push(read_row(content, &rows).map_err(at)?);
                last_row = line;
            }
        }
        let size = Size::new(rows.first().map_or(0, Vec::len) as u8, rows.len() as u8);
        let size = size.map_err(|_| SheetError {
            line: last_row,
            column: 1,
            mistake: Mistake::Size,
        })?;
        sheet.drawing.resize(size);
        for (cell, tile) in size.cells().zip(rows.into_iter().flatten()) {
            sheet.drawing.set(cell, tile);
        }
        Ok(sheet)
    }
}

/// A mistake with its column.
type InLine<T> = Result<T, (usize, Mistake)>;

fn read_row(content: &str, earlier: &[Vec<Tile>]) -> InLine<Vec<Tile>> {
    let (most, width) = (usize::from(Size::MAX_SIDE), earlier.first().map(Vec::len));
    let mut row = Vec::new();
    for (column, symbol) in (1..)
        .zip(content.chars())
        .filter(|(_, it)| !it.is_whitespace())
    {
        let tile =
            Tile::from_symbol(plain(symbol)).ok_or((column, Mistake::UnknownSymbol(symbol)))?;
        if row.len() == most || earlier.len() == most {
            return Err((column, Mistake::Size));
        } else if Some(row.len()) == width {
            return Err((column, Mistake::UnevenRow(row.len())));
        }
        row.push(tile);
    }
    match width.filter(|&width| row.len() < width) {
        Some(width) => Err((
            content.trim_end().chars().count() + 1,
            Mistake::UnevenRow(width),
        )),
        None => Ok(row),
    }
}

impl Sheet {
    fn read_field(&mut self, name: &str, typed: &str, seen: &mut Vec<String>) -> InLine<()> {
        let indent = |text: &str| text.chars().take_while(|it| it.is_whitespace()).count();
        let (name_at, value_at) = (indent(name) + 1, name.chars().count() + indent(typed) + 2);
        let (name, value, drawing) = (tidy(name), tidy(typed), &mut self.drawing);
        if seen.contains(&name) {
            return Err((name_at, Mistake::RepeatedField));
        }
        let (read, allowed) = match name.as_str() {
            "title" => (title(typed).map(|it| self.title = it), "≤ 40"),
            "title-zh" => (title(typed).map(|it| self.title_zh = it), "≤ 40"),
            "goal" => (
                goal(&value).map(|it| drawing.goal = it),
                "all, exit, score 1 … 65535",
            ),
            "pace" => (pace(&value).map(|it| drawing.step_ms = it), "30 … 2000"),
            "length" => (positive(&value).map(|it| drawing.length = it), "1 … 255"),
            "twists" => (
                twists(&value).map(|it| drawing.twists = it),
                "wrap, maze, …",
            ),
            "food" => (
                positive(&value)
                    .and_then(FoodCount::new)
                    .map(|it| drawing.dealt = Some(it)),
                "1, 3, 5",
            ),
            "seed" => (value.parse().ok().map(|it| drawing.seed = it), "0, 1, 2, …"),
            "run" => (
                run(&value).map(|it| self.run = it),
                "U1 R2 D3 L4 … (≤ 20000)",
            ),
            _ => return Err((name_at, Mistake::UnknownField)),
        };
        seen.push(name);
        read.ok_or((value_at, Mistake::BadValue(allowed)))
    }
}

/// What a Chinese keyboard types in place of ASCII, as ASCII.
fn plain(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((u32::from(typed) - u32::from('！')) as u8 + b'!'),
        '。' => '.',
        '、' => ',',
        _ => typed,
    }
}

fn tidy(typed: &str) -> String {
    typed
        .trim()
        .chars()
        .map(|it| plain(it).to_ascii_lowercase())
        .collect()
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|it: char| it == ',' || it.is_whitespace())
        .filter(|word| !word.is_empty())
}

fn title(typed: &str) -> Option<String> {
    Some(typed.trim().to_owned()).filter(|it| it.chars().count() <= Sheet::MAX_TITLE_CHARS)
}

fn positive<T: FromStr + Default + PartialEq>(number: &str) -> Option<T> {
    number.parse().ok().filter(|it| *it != T::default())
}

fn pace(ms: &str) -> Option<u16> {
    positive(ms).filter(|ms| Pace::START_MS.contains(ms))
}

fn goal(value: &str) -> Option<Goal> {
    match words(value).collect::<Vec<_>>()[..] {
        ["all"] => Some(Goal::All),
        ["exit"] => Some(Goal::Exit),
        ["score", points] => positive(points).map(Goal::Score),
        ["foods", foods] => positive(foods).map(Goal::Foods),
        _ => None,
    }
}

fn twists(list: &str) -> Option<Twists> {
    let twist = |id| Twist::ALL.iter().copied().find(|twist| twist.id() == id);
    let twists: Twists = words(list).map(twist).collect::<Option<_>>()?;
    (twists.playable(false) == twists).then_some(twists)
}

fn run(legs: &str) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    for leg in words(legs) {
        let way = MOVE_LETTERS
            .iter()
            .position(|it| leg.starts_with(it.to_ascii_lowercase()))?;
        let steps = usize::from(positive::<u16>(&leg[1..])?);
        moves.extend(std::iter::repeat_n(Direction::ALL[way], steps));
        if moves.len() > Sheet::MAX_RUN_STEPS {
            return None;
        }
    }
    Some(moves)
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match self.mistake {
            Mistake::TooLong => write!(f, "the text is past the limit of 100,000 bytes"),
            Mistake::Size => write!(f, "each side of the board must be 6 to 100 cells"),
            Mistake::UnevenRow(cells) => write!(f, "every row must have {cells} cells"),
            Mistake::UnknownSymbol(symbol) => write!(f, "no tile is written {symbol:?}"),
            Mistake::UnknownField => write!(f, "no field has this name"),
            Mistake::RepeatedField => write!(f, "this field was given before"),
            Mistake::BadValue(allowed) => write!(f, "this field takes {allowed}"),
        }
    }
}

impl std::error::Error for SheetError {}
