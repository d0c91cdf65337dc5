//! Enums that players type and read as single words.

/// Gives an enum `ALL`, `Display` and `FromStr` from each variant's word. Parsing ignores case, and
/// fails with `error`.
macro_rules! keywords {
    ($name:ident { $($variant:ident: $word:literal),+ } error: $error:literal) => {
        impl $name {
            pub(crate) const ALL: [Self; [$($word),+].len()] = [$(Self::$variant),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$variant => $word),+ })
            }
        }

        impl std::str::FromStr for $name {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let is_meant = |each: &Self| each.to_string().eq_ignore_ascii_case(text);
                Self::ALL.into_iter().find(is_meant).ok_or($error)
            }
        }
    };
}

pub(crate) use keywords;
