//! The small edits that can be made to one expression.

use syn::{BinOp, Expr, Lit, parse_quote};

pub struct Edit {
    pub replacement: Expr,
    /// Whether it may show only on a large map.
    pub concerns_size: bool,
}

/// Names that a hurried hand confuses.
const KIN: [&[&str]; 6] = [
    &["x", "y", "nx", "ny"],
    &["sx", "sy"],
    &["dx", "dy"],
    &["rows", "cols"],
    &["flood", "dist"],
    &["FLOOR", "WALL", "HAZARD", "START", "EXIT"],
];
const OPERATORS: [&[&str]; 4] =
    [&["<", "<=", ">", ">=", "==", "!="], &["&&", "||"], &["+", "-"], &["+=", "-="]];
const METHODS: [[&str; 2]; 2] = [["pop_front", "pop_back"], ["min", "max"]];
/// What people take for an infinity, or for the size of a queue.
const TOO_SMALL: [i32; 9] = [100, 255, 999, 2500, 10_000, 32_767, 65_535, 100_000, 250_000];
const NARROW_TYPES: [&str; 4] = ["i8", "u8", "i16", "u16"];

fn others<'a>(groups: &'a [&'a [&'a str]], own: &'a str) -> impl Iterator<Item = &'a str> {
    let group = groups.iter().filter(move |group| group.contains(&own));
    group.flat_map(|group| group.iter().copied()).filter(move |&other| other != own)
}

fn parse<T: syn::parse::Parse>(text: &str) -> T {
    syn::parse_str(text).expect("the tables above hold Rust")
}

/// `in_scope` holds the local variables. Names in capitals are the kit's.
pub fn of(expr: &Expr, in_scope: &[String]) -> Vec<Edit> {
    let (mut plain, mut of_size): (Vec<Expr>, Vec<Expr>) = (Vec::new(), Vec::new());
    match expr {
        Expr::Binary(binary) => {
            let (left, op, right) = (&binary.left, &binary.op, &binary.right);
            let spelling = quote::quote!(#op).to_string();
            for other in others(&OPERATORS, &spelling).map(parse::<BinOp>) {
                plain.push(parse_quote!(((#left) #other (#right))));
            }
            if matches!(op, BinOp::And(_) | BinOp::Or(_) | BinOp::Add(_) | BinOp::Sub(_)) {
                plain.extend([parse_quote!((#left)), parse_quote!((#right))]);
            }
            if matches!(op, BinOp::Add(_)) && matches!(**right, Expr::Lit(_)) {
                let types = NARROW_TYPES.map(parse::<syn::Type>);
                of_size.extend(types.map(|narrow| parse_quote!(((#expr) as #narrow as i32))));
            }
        }
        Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => {
            let suffix = number.suffix();
            let number: i32 = number.base10_parse().expect("the programs use only i32");
            plain.extend([number - 1, number + 1].map(|near| parse(&format!("({near}{suffix})"))));
        }
        Expr::Unary(unary) => plain.push(*unary.expr.clone()),
        Expr::Continue(_) => plain.push(parse_quote!(break)),
        Expr::Break(_) => plain.push(parse_quote!(continue)),
        Expr::MethodCall(call) => {
            for [first, second] in METHODS {
                for (from, to) in [(first, second), (second, first)] {
                    if call.method == from {
                        plain
                            .push(syn::ExprMethodCall { method: parse(to), ..call.clone() }.into());
                    }
                }
            }
        }
        Expr::Path(path) => {
            let name = path.path.get_ident().map(ToString::to_string).unwrap_or_default();
            let exists =
                |name: &&str| *name == name.to_uppercase() || in_scope.contains(&name.to_string());
            plain.extend(others(&KIN, &name).filter(exists).map(parse::<Expr>));
            match name.as_str() {
                "rows" | "cols" => of_size.push(parse_quote!(one_short(#expr))),
                "HUGE" => of_size.extend(TOO_SMALL.map(|small| parse_quote!(#small))),
                _ => {}
            }
        }
        _ => {}
    }
    let marked = |list: Vec<Expr>, concerns_size: bool| {
        list.into_iter().map(move |replacement| Edit { replacement, concerns_size })
    };
    marked(plain, false).chain(marked(of_size, true)).collect()
}
