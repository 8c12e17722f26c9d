//! Boards as text, six cells wide. Rows left out at the bottom are empty.
//!
//! `0`–`3` are heads, `^ > v <` body cells that point the way to their head, `*` food,
//! `@` the two ends of a portal, `$` the bonus, `#` a wall and `.` nothing.
//! `B` is a box with its key `k`, `C` a crate with its mark `x`, and `N` the nest.

use crate::{
    Bonus, Cause, Cell, Difficulty, Direction, Food, Game, Lock, Occupant, Rules, Size, Snake,
    Start, Twist,
};

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

pub fn plain() -> Rules {
    Rules::new(Size::new(6, 6).unwrap(), Difficulty::Normal.pace())
}

pub fn twisted(twist: Twist) -> Rules {
    plain().with_twists([twist].into_iter().collect()).unwrap()
}

pub fn board(rules: Rules, picture: &str) -> Game {
    let marks: Vec<char> = picture
        .chars()
        .filter(|mark| !mark.is_whitespace())
        .collect();
    let find = |wanted: char| -> Vec<Cell> {
        rules
            .size
            .cells()
            .zip(&marks)
            .filter(|&(_, &mark)| mark == wanted)
            .map(|(cell, _)| cell)
            .collect()
    };
    let behind = |&(cell, _): &(Cell, Direction)| {
        Direction::ALL.into_iter().find_map(|heading| {
            let from = rules.neighbour(cell, heading.opposite())?;
            (marks.get(rules.size.index(from)) == Some(&ARROWS[heading as usize]))
                .then_some((from, heading))
        })
    };
    let snakes: Vec<Snake> = ('0'..='3')
        .flat_map(find)
        .map(|head| {
            let body: Vec<_> =
                std::iter::successors(behind(&(head, Direction::Right)), behind).collect();
            let heading = body
                .first()
                .map_or(Direction::Right, |&(_, heading)| heading);
            let mut snake = Snake::new(Start::new(head, heading, 1), rules.size);
            snake.body = body.into_iter().map(|(cell, _)| cell).collect();
            snake
        })
        .collect();
    let mut game = Game::with_snakes(
        Rules {
            players: snakes.len() as u8,
            ..rules
        },
        0,
        snakes,
    );
    game.walls = find('#');
    game.foods = find('*')
        .into_iter()
        .map(|cell| Food::new(cell, 0))
        .collect();
    if let [cell, twin] = find('@')[..] {
        game.foods.push(Food {
            twin: Some(twin),
            ..Food::new(cell, 0)
        });
    }
    let boxes = find('B')
        .into_iter()
        .zip(find('k').into_iter().map(Lock::Key));
    let crates = find('x')
        .into_iter()
        .zip(find('C').into_iter().map(Lock::Crate));
    for (cell, lock) in boxes.chain(crates) {
        game.foods.push(Food {
            lock: Some(lock),
            ..Food::new(cell, 0)
        });
    }
    game.nest = find('N').pop();
    for cell in find('x').into_iter().chain(game.nest) {
        game.grid.reserve(cell, true);
    }
    game.bonus = find('$').first().map(|&cell| Bonus {
        cell,
        steps_left: 6,
        lifetime: 6,
    });
    for (mark, occupant) in [
        ('#', Occupant::Wall),
        ('*', Occupant::Food),
        ('@', Occupant::Food),
        ('$', Occupant::Bonus),
        ('B', Occupant::Box),
        ('k', Occupant::Key),
        ('C', Occupant::Crate),
    ] {
        find(mark)
            .into_iter()
            .for_each(|cell| game.grid.put(cell, occupant));
    }
    game
}

/// Takes one step for each word. A word holds one arrow for each player.
pub fn play(game: &mut Game, moves: &str) {
    for word in moves.split_whitespace() {
        for (player, arrow) in word.chars().enumerate() {
            game.turn(
                player,
                Direction::ALL[ARROWS.iter().position(|&known| known == arrow).unwrap()],
            );
        }
        game.step();
    }
}

pub fn after(rules: Rules, picture: &str, moves: &str) -> Game {
    let mut game = board(rules, picture);
    play(&mut game, moves);
    game
}

/// Compares the snakes only, since new food lands wherever the seed puts it.
#[track_caller]
pub fn assert_snakes(game: &Game, picture: &str) {
    let cells = |game: &Game| -> Vec<Vec<Cell>> {
        game.snakes
            .iter()
            .map(|snake| snake.cells().collect())
            .collect()
    };
    assert_eq!(cells(game), cells(&board(game.rules, picture)));
}

/// The cell of the first food that was drawn.
pub fn food(game: &Game) -> (u8, u8) {
    (game.foods[0].cell.x(), game.foods[0].cell.y())
}

pub fn causes(game: &Game) -> Vec<Option<Cause>> {
    game.snakes
        .iter()
        .map(|snake| snake.death.map(|death| death.cause))
        .collect()
}
