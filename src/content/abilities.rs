//! Abilities as `assets/data/delve` defines them: heroes' moves and monsters' heavy attacks alike.

use serde::{Deserialize, Serialize};

use super::{
    Ground, Id, Modifier, Name, Range, Template, Turns,
    effects::{Effect, EffectKind},
};

/// Something to spend the action on, aimed at a cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AbilityDef {
    pub(crate) id: Id,
    pub(crate) name: Name,
    pub(crate) text: Template,
    /// The log's sentence when it is used.
    pub(crate) says: Option<Template>,
    pub(crate) intent: Option<IntentWords>,
    pub(crate) aim: Aim,
    /// That of its user's weapon, if left out.
    pub(crate) range: Option<Range>,
    #[serde(default)]
    pub(crate) shape: Shape,
    /// It marks its cells now, and takes effect there when its user's next turn begins.
    #[serde(default)]
    pub(crate) winds_up: bool,
    /// A disarmed fighter cannot use it.
    #[serde(default)]
    pub(crate) needs_weapon: bool,
    /// It is ready again this many of its user's turns later.
    #[serde(default)]
    pub(crate) cooldown: Turns,
    /// What the plain floor among its cells becomes, before its effects.
    pub(crate) lays: Option<Ground>,
    /// It needs the action, but spends neither that nor the movement.
    #[serde(default)]
    pub(crate) is_free: bool,
    /// The party carries it, and it is gone once used.
    #[serde(default)]
    pub(crate) is_item: bool,
    pub(crate) effects: Vec<Effect>,
}

/// How a monster announces an ability, as the words after "will".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct IntentWords {
    pub(crate) brief: Template,
    pub(crate) full: Template,
}

/// The cells that an ability can be aimed at. A line runs straight or diagonally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    /// The user's own.
    Own,
    /// Any in sight.
    Cell,
    /// That of a foe in sight.
    Foe,
    /// The same, or that of a barrel.
    FoeOrBarrel,
    /// That of a foe or a barrel in line.
    InLine,
    /// That of a foe in line, with free floor between them.
    RunUp,
    /// Floor that nobody stands on, in sight or not.
    EmptyFloor,
    /// The same in line, and with nothing but fighters on the way.
    FloorInLine,
}

/// The cells that an ability marks, given its user's and the aimed one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Shape {
    /// The aimed cell.
    #[default]
    Cell,
    /// The user's neighbour towards it, and so many more on each side.
    Arc(u8),
    /// So many towards it. A pillar or a barrel ends the line.
    Line(Range),
    /// The same along the floor, so that a pit ends it too.
    Lane(Range),
    /// Those on the way to it.
    Path,
    /// Those between two distances from the user.
    Ring(Range, Range),
    /// Those within this distance of it.
    Square(Range),
    /// Its row and its column, this far each way.
    Cross(Range),
    /// The same with its diagonals.
    Star(Range),
    /// A quarter circle towards it, this far from the user.
    Cone(Range),
    /// Every cell that would have its colour on a chessboard.
    Chequer,
}

impl AbilityDef {
    /// Its cooldown with so much `more`. One that has a wait keeps a turn of it.
    pub(crate) fn wait(&self, more: Modifier) -> Turns {
        let wait = (Modifier(self.cooldown.0.into()) + more).0.clamp(1, u8::MAX.into());
        if self.cooldown == Turns(0) { Turns(0) } else { Turns(wait as u8) }
    }

    pub(crate) fn does(&self, is_meant: impl Fn(EffectKind) -> bool) -> bool {
        self.effects.iter().any(|effect| is_meant(effect.does))
    }

    pub(crate) fn teleports(&self) -> bool {
        self.does(|effect| effect == EffectKind::Teleport)
    }

    /// Whether it deals damage by itself, and so bursts the barrels that it reaches.
    pub(crate) fn harms(&self) -> bool {
        self.does(|effect| matches!(effect, EffectKind::Damage(_) | EffectKind::Strike { .. }))
    }
}
