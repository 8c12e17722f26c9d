use snake_core::Classic;

use super::{Choice, choices};

choices! {
    BoardView { Flat = "2d", Isometric = "3d" }
}

impl BoardView {
    pub fn other(self) -> Self {
        if self == Self::Flat {
            Self::Isometric
        } else {
            Self::Flat
        }
    }
}

choices! {
    /// The page's colours. Each theme is a block of variables in `style/themes.css`.
    Theme {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
        Contrast = "contrast",
        Arcade = "arcade",
        Ladder = "ladder",
        Rush = "rush",
        Plain = "plain",
        Cube = "cube",
    }
}

choices! {
    /// What a snake looks like. Each skin is a block of variables in `style/skins.css`. The first
    /// takes the theme's colours.
    Skin {
        Garden = "garden",
        Ocean = "ocean",
        Leopard = "leopard",
        Grape = "grape",
        Candy = "candy",
        Coral = "coral",
        Night = "night",
        Gold = "gold",
        Frost = "frost",
        Ember = "ember",
        Bee = "bee",
        Rainbow = "rainbow",
        Cactus = "cactus",
        Aurora = "aurora",
        Dragon = "dragon",
    }
}

choices! {
    /// What the food looks like.
    FoodSkin {
        Apple = "apple",
        Orange = "orange",
        Grapes = "grapes",
        Melon = "melon",
        Banana = "banana",
        Cherries = "cherries",
        Strawberry = "strawberry",
        Dumpling = "dumpling",
        Doughnut = "doughnut",
    }
}

impl Theme {
    /// Whether this theme's snake is made of squares, or of cubes.
    pub fn is_blocky(self) -> bool {
        matches!(self, Self::Ladder | Self::Rush | Self::Plain | Self::Cube)
    }

    /// This theme, or the one of `classic`: a classic brings its own look, except to a player who
    /// needs high contrast.
    pub fn or_look_of(self, classic: Option<Classic>) -> Self {
        classic
            .filter(|_| self != Self::Contrast)
            .and_then(|classic| Self::from_id(classic.id()))
            .unwrap_or(self)
    }
}

impl Skin {
    /// The skins of snakes that share a board: each has its wish, unless an earlier one has that hue.
    pub(crate) fn distinct(wishes: &[Option<Self>]) -> Vec<Self> {
        let mut hues = Vec::new();
        let mut grant = |skin: &Self| {
            let is_free = !hues.contains(&skin.hue());
            hues.push(skin.hue());
            is_free
        };
        let granted = Vec::from_iter(wishes.iter().map(|wish| wish.filter(&mut grant)));
        let mut spare = [
            Self::Garden,
            Self::Ocean,
            Self::Leopard,
            Self::Candy,
            Self::Grape,
        ]
        .into_iter()
        .filter(grant);
        granted
            .into_iter()
            .map(|skin| skin.or_else(|| spare.next()).unwrap_or_default())
            .collect()
    }

    /// The plainest skin of about this colour.
    fn hue(self) -> Self {
        match self {
            Self::Garden | Self::Coral | Self::Cactus => Self::Garden,
            Self::Ocean | Self::Frost | Self::Night => Self::Ocean,
            Self::Leopard | Self::Gold | Self::Bee | Self::Ember => Self::Leopard,
            Self::Grape | Self::Rainbow | Self::Aurora => Self::Grape,
            Self::Candy | Self::Dragon => Self::Candy,
        }
    }
}
