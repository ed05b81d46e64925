//! Talks to the page. One question is open at a time, so one future and no waker will do.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use floodrun::messages::Message;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(message: JsValue);

    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

thread_local! {
    static TASK: Cell<Option<Pin<Box<dyn Future<Output = ()>>>>> = const { Cell::new(None) };
    static REPLY: Cell<Option<JsValue>> = const { Cell::new(None) };
}

pub fn start(task: impl Future<Output = ()> + 'static) {
    advance(Box::pin(task));
}

pub fn resume(reply: JsValue) {
    if let Some(task) = TASK.take() {
        REPLY.set(Some(reply));
        advance(task);
    }
}

fn advance(mut task: Pin<Box<dyn Future<Output = ()>>>) {
    if task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
        TASK.set(Some(task));
    }
}

pub fn tell(message: &Value) {
    post(parse(&message.to_string()));
}

pub async fn ask<Reply: JsCast>(question: Value) -> Reply {
    tell(&question);
    poll_fn(|_| REPLY.take().map_or(Poll::Pending, Poll::Ready)).await.unchecked_into()
}

pub fn show(words: &Message) {
    tell(&json!({ "kind": "step", "words": words }));
}

pub fn now() -> Duration {
    duration(milliseconds())
}

/// Zero for what is no length of time.
pub fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}
