//! Base64, URL encoding and CSV.

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use syntax::Text;
use value::{Type, Value};

use super::call::{Call, Outcome, fail, list, unseen};
use super::function::Shape::{Any, List, Str};
use super::function::{Function, function};

pub const FUNCTIONS: &[Function] = &[
    function("base64decode", &[Str], Str, |call| utf8(from_base64(call)?)),
    function("base64encode", &[Str], Str, |call| Ok(base64(call.text(0).as_bytes()))),
    function("base64gunzip", &[Str], Str, |_| unseen("preapply does not decompress")),
    function("base64gzip", &[Str], Str, |_| unseen("preapply does not compress")),
    function("csvdecode", &[Str], List(&Any), csv_decode),
    function("textdecodebase64", &[Str, Str], Str, text_decode),
    function("textencodebase64", &[Str, Str], Str, text_encode),
    function("urldecode", &[Str], Str, url_decode),
    function("urlencode", &[Str], Str, url_encode),
];

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true));
const OTHER_ENCODING: &str = "preapply knows only UTF-8 and UTF-16LE";

pub fn base64(bytes: &[u8]) -> Value {
    BASE64.encode(bytes).into()
}

fn from_base64(call: &Call) -> Outcome<Vec<u8>> {
    BASE64.decode(call.text(0).replace(['\r', '\n'], "")).or_else(|_| fail("failed to decode base64 data"))
}

fn utf8(bytes: Vec<u8>) -> Outcome {
    String::from_utf8(bytes).map(Value::from).or_else(|_| fail("the result of decoding is not valid UTF-8"))
}

fn text_encode(call: &Call) -> Outcome {
    match &*call.text(1).to_ascii_uppercase() {
        "UTF-8" => Ok(base64(call.text(0).as_bytes())),
        "UTF-16LE" => Ok(base64(&call.text(0).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())),
        _ => unseen(OTHER_ENCODING),
    }
}

fn text_decode(call: &Call) -> Outcome {
    let bytes = from_base64(call)?;
    let text = match (&*call.text(1).to_ascii_uppercase(), bytes.as_chunks()) {
        ("UTF-8", _) => String::from_utf8(bytes).ok(),
        ("UTF-16LE", (pairs, [])) => {
            char::decode_utf16(pairs.iter().copied().map(u16::from_le_bytes)).map(Result::ok).collect()
        }
        _ => return unseen(OTHER_ENCODING),
    };
    text.map_or_else(
        || fail("the given string contains symbols that are not defined for the encoding"),
        |text| Ok(text.into()),
    )
}

fn url_encode(call: &Call) -> Outcome {
    let encoded = call.text(0).bytes().map(|byte| match byte {
        b' ' => "+".into(),
        _ if byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    Ok(encoded.collect::<String>().into())
}

fn url_decode(call: &Call) -> Outcome {
    let text = call.text(0).replace('+', " ");
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let digits = piece.get(..2).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        let Some(digits) = digits else { return fail("invalid URL escape") };
        bytes.extend(u8::from_str_radix(digits, 16));
        bytes.extend(piece[2..].bytes());
    }
    utf8(bytes).or_else(|_| unseen("the decoded bytes are not text"))
}

fn csv_decode(call: &Call) -> Outcome {
    let text = call.text(0).replace("\r\n", "\n");
    let mut rest = text.strip_suffix('\r').unwrap_or(&text);
    let Some(names) = csv_record(&mut rest)? else { return fail("missing header line") };
    let ty = Type::object(names.iter().map(|name| (name.clone(), Type::String)));
    if matches!(&ty, Type::Object(attributes) if attributes.len() < names.len()) {
        return fail("duplicate column name");
    }
    let mut rows = Vec::new();
    while let Some(fields) = csv_record(&mut rest)? {
        if fields.len() != names.len() {
            return fail(format!("CSV parse error in row {}: wrong number of fields", rows.len() + 1));
        }
        rows.push(Value::object(names.iter().cloned().zip(fields.into_iter().map(Value::from)).collect()));
    }
    Ok(list(ty, rows))
}

/// As strict as Go about quotes, which the libraries are not.
fn csv_record(rest: &mut &str) -> Outcome<Option<Vec<Text>>> {
    *rest = rest.trim_start_matches('\n');
    if rest.is_empty() {
        return Ok(None);
    }
    let mut fields = Vec::new();
    loop {
        let mut field = String::new();
        if rest.starts_with('"') {
            // A doubled quote is one quoted run directly after another.
            while let Some((run, after)) = rest.strip_prefix('"').and_then(|inner| inner.split_once('"')) {
                field.extend([run, if after.starts_with('"') { "\"" } else { "" }]);
                *rest = after;
            }
        } else {
            let (plain, after) = rest.split_at(rest.find([',', '\n', '"']).unwrap_or(rest.len()));
            (field, *rest) = (plain.into(), after);
        }
        fields.push(field.into());
        match rest.chars().next() {
            Some(',') => *rest = &rest[1..],
            Some('\n') | None => return Ok(Some(fields)),
            Some(_) => return fail("CSV parse error: extraneous or missing \" in a field"),
        }
    }
}
