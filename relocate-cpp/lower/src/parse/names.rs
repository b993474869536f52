//! Checks the pieces of C++ that a bridge spells in strings, so that each stays one name or type.

use syn::ext::IdentExt;
use syn::{Error, Expr, ExprLit, Lit, LitStr, Result};

/// Each operator, and the fewest and most operands that it takes.
const OPERATORS: [(&str, usize, usize); 35] = [
    ("()", 1, usize::MAX),
    ("[]", 2, 2),
    ("+", 1, 2),
    ("-", 1, 2),
    ("*", 1, 2),
    ("&", 1, 2),
    ("!", 1, 1),
    ("~", 1, 1),
    ("++", 1, 1),
    ("--", 1, 1),
    ("/", 2, 2),
    ("%", 2, 2),
    ("^", 2, 2),
    ("|", 2, 2),
    ("<<", 2, 2),
    (">>", 2, 2),
    ("&&", 2, 2),
    ("||", 2, 2),
    ("==", 2, 2),
    ("!=", 2, 2),
    ("<", 2, 2),
    (">", 2, 2),
    ("<=", 2, 2),
    (">=", 2, 2),
    ("=", 2, 2),
    ("+=", 2, 2),
    ("-=", 2, 2),
    ("*=", 2, 2),
    ("/=", 2, 2),
    ("%=", 2, 2),
    ("^=", 2, 2),
    ("&=", 2, 2),
    ("|=", 2, 2),
    ("<<=", 2, 2),
    (">>=", 2, 2),
];

/// What `cxx_name` may say of a function.
pub(super) enum FunctionName {
    /// An identifier, perhaps with template arguments, or a conversion such as `operator bool`.
    Named(String),
    Operator(&'static str),
}

pub(super) fn is_identifier(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_numeric()) && text.chars().all(is_word)
}

pub(super) fn namespace(value: &Expr) -> Result<Vec<String>> {
    let parts: Vec<_> = match value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => match text.value().trim() {
            "" => Vec::new(),
            text => text.trim_start_matches("::").split("::").map(|it| it.trim().into()).collect(),
        },
        Expr::Path(path) => {
            path.path.segments.iter().map(|part| part.ident.unraw().to_string()).collect()
        }
        _ => vec![String::new()],
    };
    if !parts.iter().all(|part| is_identifier(part)) {
        return Err(Error::new_spanned(value, "write a namespace, such as \"outer::inner\""));
    }
    Ok(parts)
}

pub(super) fn cpp_type(text: &LitStr) -> Result<String> {
    if !is_type(&text.value()) {
        let message = "write one C++ type here, such as \"std::map<std::string, int>\"";
        return Err(Error::new(text.span(), message));
    }
    Ok(text.value().trim().into())
}

pub(super) fn function(text: &LitStr, operands: usize) -> Result<FunctionName> {
    let name = text.value().trim().to_owned();
    if let Some(rest) = name.strip_prefix("operator").filter(|rest| !rest.starts_with(is_word)) {
        let symbol = rest.replace(' ', "");
        if let Some((symbol, fewest, most)) =
            OPERATORS.into_iter().find(|&(known, ..)| known == symbol)
        {
            if !(fewest..=most).contains(&operands) {
                let count = if operands < fewest { "few" } else { "many" };
                let message = format!("too {count} operands for `{name}`; `self` counts as one");
                return Err(Error::new(text.span(), message));
            }
            return Ok(FunctionName::Operator(symbol));
        }
        if rest.trim_start().starts_with(is_word) && is_type(rest) {
            return Ok(FunctionName::Named(name));
        }
    } else {
        let (word, arguments) = name.split_at(name.find('<').unwrap_or(name.len()));
        let is_list = arguments.is_empty() || arguments.ends_with('>') && is_type(&name);
        if is_identifier(word.trim_end()) && is_list {
            return Ok(FunctionName::Named(name));
        }
    }
    let message = "write a C++ name such as \"size\", \"get<int>\", \"operator+\" or \
                   \"operator bool\"; a namespace goes in `#[namespace = \"…\"]`";
    Err(Error::new(text.span(), message))
}

/// Whether the text is balanced, and has nothing that could end a declaration or start a comment.
fn is_type(text: &str) -> bool {
    let mut open = Vec::new();
    let mut step = |next| match next {
        '<' | '(' | '[' => {
            open.push(next);
            true
        }
        '>' => open.pop() == Some('<'),
        ')' => open.pop() == Some('('),
        ']' => open.pop() == Some('['),
        ',' | '-' | '+' | '.' => !open.is_empty(),
        _ => is_word(next) || " :*&".contains(next),
    };
    text.contains(is_word) && text.chars().all(&mut step) && open.is_empty()
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
