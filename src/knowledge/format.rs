use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::IpNet;
use serde::Deserialize;
use serde::de::IgnoredAny;
use value::pattern::{self, Unusable};

/// A form of text that has a name. Where tools differ on one, it takes what any of them does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextFormat {
    Arn,
    Base64,
    Cidr,
    /// Without host bits.
    CidrNetwork,
    /// As Go writes it: `1h30m`.
    Duration,
    Ip,
    Ipv4,
    Ipv6,
    Json,
    Regex,
    Rfc3339,
    Uuid,
}

impl TextFormat {
    pub fn admits(self, text: &str) -> bool {
        let matches = |form: &str| pattern::compile(form, text).map_or(true, |form| form.is_match(text));
        match self {
            Self::Arn => text.starts_with("arn:") && text.matches(':').count() >= 5,
            Self::Base64 => matches(r"^[A-Za-z0-9+/\r\n]*[=\r\n]*$"),
            Self::Cidr => without_leading_zeros(text).parse::<IpNet>().is_ok(),
            Self::CidrNetwork => without_leading_zeros(text).parse::<IpNet>().is_ok_and(|cidr| cidr == cidr.trunc()),
            Self::Duration => matches(r"^[-+]?(0|((\d+\.?\d*|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$"),
            Self::Ip => without_leading_zeros(text).parse::<IpAddr>().is_ok(),
            Self::Ipv4 => without_leading_zeros(text.trim_start_matches("::ffff:")).parse::<Ipv4Addr>().is_ok(),
            Self::Ipv6 => text.parse::<Ipv6Addr>().is_ok(),
            Self::Json => is_json(text),
            Self::Regex => !matches!(pattern::compile(text, ""), Err(Unusable::Invalid(_))),
            Self::Rfc3339 => matches(r"^\d{4}-\d\d-\d\d[Tt]\d?\d:\d\d:\d\d([.,]\d+)?([Zz]|[-+]\d\d:\d\d)$"),
            Self::Uuid => matches(r"^[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$"),
        }
    }

    /// With its article, and an example where that helps.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arn => "an ARN, as in arn:aws:iam::123456789012:role/name",
            Self::Base64 => "base64 text",
            Self::Cidr => "a CIDR range, as in 10.0.0.0/16",
            Self::CidrNetwork => "a CIDR range without host bits, as in 10.0.0.0/16",
            Self::Duration => "a duration, as in 90s or 1h30m",
            Self::Ip => "an IP address",
            Self::Ipv4 => "an IPv4 address",
            Self::Ipv6 => "an IPv6 address",
            Self::Json => "valid JSON",
            Self::Regex => "a regular expression",
            Self::Rfc3339 => "a time, as in 2030-01-31T12:00:00Z",
            Self::Uuid => "a UUID",
        }
    }
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Go read `010` as ten before 1.17, and some tools still do.
fn without_leading_zeros(address: &str) -> String {
    let is_padded = |part: &str| part.starts_with('0') && part.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    let unpadded = |mut part| {
        while is_padded(part) {
            part = &part[1..];
        }
        part
    };
    address.split_inclusive(['.', '/']).map(unpadded).collect()
}
