//! Makes plain JavaScript data. Unlike JSON, it copies a large input only once.

use floodrun::judge::parts::Part;
use floodrun::messages::{Language, Message};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Object)]
    pub fn new_object() -> JsValue;

    #[wasm_bindgen(js_namespace = Reflect)]
    pub fn set(object: &JsValue, key: &str, value: JsValue);

    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {{
        let object = $crate::plain::new_object();
        $($crate::plain::set(&object, stringify!($key), $crate::plain::Plain::plain(&$value));)*
        object
    }};
}
pub(crate) use object;

pub trait Plain {
    fn plain(&self) -> JsValue;
}

macro_rules! plain_as_it_is {
    ($($kind:ty),*) => {$(
        impl Plain for $kind {
            fn plain(&self) -> JsValue {
                JsValue::from(self.to_owned())
            }
        }
    )*};
}
plain_as_it_is!(bool, usize, f64, str, String, JsValue);

impl<T: Plain + ?Sized> Plain for &T {
    fn plain(&self) -> JsValue {
        T::plain(self)
    }
}

impl<T: Plain> Plain for Option<T> {
    fn plain(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::plain)
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn plain(&self) -> JsValue {
        Vec::from_iter(self.iter().map(T::plain)).into()
    }
}

impl Plain for Message {
    fn plain(&self) -> JsValue {
        object! { en: self.text(Language::English), ko: self.text(Language::Korean) }
    }
}

impl Plain for Part {
    fn plain(&self) -> JsValue {
        parse(&serde_json::to_string(self).expect("a part holds only text"))
    }
}
