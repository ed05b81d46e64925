//! Puts every edit of a program behind a switch, so that one build holds all its mutants.

use quote::{ToTokens, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{Block, Expr, Stmt, parse_quote};

use crate::edits::{self, Edit};

pub struct Mutant {
    pub description: String,
    pub concerns_size: bool,
}

/// The source of an executable, and its mutants in the order in which it reports on them.
pub fn weave(program: &str) -> (String, Vec<Mutant>) {
    let mut file = syn::parse_file(program).expect("the programs compile");
    file.attrs.clear();
    let mut weaver = Weaver::default();
    weaver.visit_file_mut(&mut file);
    let arena = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mutation/arena/mod.rs");
    let sizes = weaver.mutants.iter().map(|mutant| mutant.concerns_size);
    let source = quote! {
        #file
        #[path = #arena] mod arena;
        fn main() { arena::main(solve, &[#(#sizes),*]) }
    };
    (source.to_string(), weaver.mutants)
}

#[derive(Default)]
struct Weaver {
    in_scope: Vec<String>,
    mutants: Vec<Mutant>,
}

impl Weaver {
    /// Turns an expression with no block in it into a choice between it and its edited copies.
    fn switch(&mut self, expr: &mut Expr, extra: &[Expr]) {
        let whole = |it: &Expr| Edit { replacement: it.clone(), concerns_size: false };
        let mut arms = Vec::new();
        for edit in edited_copies(expr, &self.in_scope).into_iter().chain(extra.iter().map(whole)) {
            let Edit { replacement, concerns_size } = edit;
            let description = format!("{}  =>  {}", expr.to_token_stream(), quote!(#replacement));
            self.mutants.push(Mutant { description, concerns_size });
            let number = self.mutants.len();
            arms.push(quote!(#number => #replacement,));
        }
        *expr = parse_quote!((match mutant() { #(#arms)* _ => #expr }));
    }

    fn weave_loop(&mut self, body: &mut Block) {
        self.visit_block_mut(body);
        body.stmts.insert(0, parse_quote!(burn_fuel();));
    }
}

impl VisitMut for Weaver {
    fn visit_pat_ident_mut(&mut self, pattern: &mut syn::PatIdent) {
        self.in_scope.push(pattern.ident.to_string());
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        let outer = self.in_scope.len();
        visit_mut::visit_block_mut(self, block);
        self.in_scope.truncate(outer);
    }

    fn visit_stmt_mut(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::Local(local) => {
                local.init.iter_mut().for_each(|init| self.switch(&mut init.expr, &[]));
                self.visit_pat_mut(&mut local.pat);
            }
            Stmt::Expr(expr, Some(_)) => self.switch(expr, &[parse_quote!(())]),
            _ => visit_mut::visit_stmt_mut(self, statement),
        }
    }

    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        match expr {
            Expr::If(branch) => {
                self.switch(&mut branch.cond, &[parse_quote!(true), parse_quote!(false)]);
                self.visit_block_mut(&mut branch.then_branch);
                branch.else_branch.iter_mut().for_each(|(_, rest)| self.visit_expr_mut(rest));
            }
            Expr::While(repeat) => {
                self.switch(&mut repeat.cond, &[]);
                self.weave_loop(&mut repeat.body);
            }
            Expr::ForLoop(each) => {
                let outer = self.in_scope.len();
                self.switch(&mut each.expr, &[]);
                self.visit_pat_mut(&mut each.pat);
                self.weave_loop(&mut each.body);
                self.in_scope.truncate(outer);
            }
            Expr::Block(inner) => self.visit_block_mut(&mut inner.block),
            _ => self.switch(expr, &[]),
        }
    }
}

/// Copies of an expression, each with one edit somewhere in it.
fn edited_copies(expr: &Expr, in_scope: &[String]) -> Vec<Edit> {
    let mut parts = Vec::new();
    EachPart(|part: &mut Expr| parts.push(part.clone())).visit_expr_mut(&mut expr.clone());
    let mut copies = Vec::new();
    for (position, part) in parts.iter().enumerate() {
        for edit in edits::of(part, in_scope) {
            let (mut copy, mut passed) = (expr.clone(), 0);
            let replace = |part: &mut Expr| {
                if passed == position {
                    *part = edit.replacement.clone();
                }
                passed += 1;
            };
            EachPart(replace).visit_expr_mut(&mut copy);
            copies.push(Edit { replacement: copy, ..edit });
        }
    }
    copies
}

/// Visits the parts of an expression, the inner ones first.
struct EachPart<F>(F);

impl<F: FnMut(&mut Expr)> VisitMut for EachPart<F> {
    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        visit_mut::visit_expr_mut(self, expr);
        self.0(expr);
    }
}
