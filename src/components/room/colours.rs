use snake_session::choice::Choice;
use snake_session::setup::Skin;

/// By snake.
const VARIABLES: [&[&str]; 4] = [
    &["snake", "head", "sheen"],
    &["snake-2"],
    &["snake-3"],
    &["snake-4"],
];

/// CSS that gives each snake the colour of its owner's skin, unless an earlier snake has that.
pub fn seat_colours(skins: &[Option<Skin>]) -> String {
    let (mut taken, mut style) = (vec![Skin::default()], String::new());
    for (skin, variables) in skins.iter().zip(VARIABLES) {
        if let Some(skin) = skin.filter(|skin| !taken.contains(skin)) {
            taken.push(skin);
            style.extend(
                variables
                    .iter()
                    .map(|it| format!("--{it}:var(--of-{});", skin.id())),
            );
        }
    }
    style
}
