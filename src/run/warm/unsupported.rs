//! On this system every run is fresh.

use std::ops::Deref;
use std::thread::Scope;

use crate::judge::{Request, Run};

use crate::run::launch::Launch;

pub enum Pool {}

impl Pool {
    pub fn start<'scope>(
        _: &'scope Scope<'scope, '_>,
        _: impl Deref<Target = Launch>,
        _: usize,
    ) -> Option<Self> {
        None
    }

    pub async fn run(&self, _: &Request) -> Option<Run> {
        match *self {}
    }
}
