//! Flags whose value is one of a list, such as `--algorithm bfs`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// The parser for an enum that has `ALL`, `name` and `description`.
macro_rules! one_of {
    ($choice:ty) => {
        $crate::cli::choices::parser(&<$choice>::ALL, <$choice>::name, <$choice>::description)
    };
}
pub(super) use one_of;

pub(super) fn parser<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    description: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values = all
        .iter()
        .map(|&choice| PossibleValue::new(name(choice)).help(description(choice)));
    PossibleValuesParser::new(values).map(move |word| {
        // Whether case matters is the flag's own setting, which clap has applied by now.
        let chosen = all
            .iter()
            .find(|&&choice| name(choice).eq_ignore_ascii_case(&word));
        *chosen.expect("clap lets through only the possible values")
    })
}
