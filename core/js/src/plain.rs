//! Reads a JavaScript value as JSON, and refuses whatever JSON cannot hold.

use hitsplat_engine::Problem;
use hitsplat_engine::problem::{Result, Within};
use hitsplat_engine::scenario::json::NESTING_LIMIT;
use js_sys::{Array, Object, Reflect, Symbol};
use serde_json::{Map, Number, Value};
use wasm_bindgen::prelude::*;

pub fn to_json(value: &JsValue) -> Result<Value> {
    read(value, &mut Vec::new())
}

/// `around` holds the lists and objects that the value lies within.
fn read(value: &JsValue, around: &mut Vec<JsValue>) -> Result<Value> {
    if value.is_null_or_undefined() {
        Ok(Value::Null)
    } else if let Some(flag) = value.as_bool() {
        Ok(flag.into())
    } else if let Some(text) = value.as_string() {
        Ok(text.into())
    } else if let Some(number) = value.as_f64() {
        read_number(number)
    } else if let Ok(whole) = u64::try_from(value.clone()) {
        Ok(whole.into())
    } else if around.contains(value) {
        Err(Problem::new("This holds itself, which JSON cannot."))
    } else if around.len() + 1 >= NESTING_LIMIT {
        Err(hitsplat_engine::scenario::json::nested_too_deep())
    } else {
        around.push(value.clone());
        let json = read_parts(value, around);
        around.pop();
        json
    }
}

fn read_number(number: f64) -> Result<Value> {
    if js_sys::Number::is_safe_integer(&number.into()) {
        return Ok((number as i64).into());
    }
    let finite = Number::from_f64(number).map(Value::Number);
    finite.ok_or_else(|| Problem::new("This is NaN or Infinity, and must be a finite number."))
}

fn read_parts(value: &JsValue, around: &mut Vec<JsValue>) -> Result<Value> {
    if let Some(list) = value.dyn_ref::<Array>() {
        let part = |(index, part)| read(&part, around).within(format_args!("[{index}]"));
        return list.iter().enumerate().map(part).collect();
    }
    let not_plain = || Problem::new("This is not plain data: use an object, an array or a value.");
    // A Map, a Set or a Promise keeps its contents out of its keys, and would be read as empty.
    if !value.is_object() || Reflect::has(value, &Symbol::to_string_tag()).unwrap_or(true) {
        return Err(not_plain());
    }
    let mut object = Map::new();
    for key in Object::keys(value.unchecked_ref::<Object>()) {
        let name = key.as_string().unwrap_or_default();
        let part = Reflect::get(value, &key).map_err(|_| not_plain()).within(&name)?;
        // As in JSON.stringify, a key whose value is undefined is not there.
        if !part.is_undefined() {
            let json = read(&part, around).within(&name)?;
            object.insert(name, json);
        }
    }
    Ok(Value::Object(object))
}
