use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use bigdecimal::num_bigint::BigInt;
use bigdecimal::{Signed, ToPrimitive};
use ipnet::IpNet;
use value::{Type, Value};

use super::call::{Call, Outcome, fail, list, unseen};
use super::function::Shape::{Bool, List, Number, Str};
use super::function::{Function, function};

pub const FUNCTIONS: &[Function] = &[
    function("cidrcontains", &[Str, Str], Bool, contains),
    function("cidrhost", &[Str, Number], Str, host),
    function("cidrnetmask", &[Str], Str, netmask),
    function("cidrsubnet", &[Str, Number, Number], Str, subnet),
    function("cidrsubnets", &[Str, Number], List(&Str), subnets).at_least(1),
];

const ODD: &str = "Terraform gives an accidental result for such an address or number";

fn decimal(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// Unlike the standard parsers, Terraform's takes leading zeros.
fn parse_address(text: &str) -> Option<IpAddr> {
    if text.contains(':') {
        return text.parse().ok();
    }
    let octets: [u8; 4] = text.split('.').map(decimal).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(octets.into())
}

fn network(call: &Call, index: usize) -> Outcome<IpNet> {
    let text = call.text(index);
    let is_long = |group: &str| group.len() > 4 && group.starts_with('0') && !group.contains('/');
    if text.contains(':') && (text.contains('.') || text.split([':', '/']).any(is_long)) {
        return unseen(ODD);
    }
    let parsed =
        text.split_once('/').and_then(|(address, bits)| IpNet::new(parse_address(address)?, decimal(bits)?).ok());
    match parsed {
        Some(IpNet::V6(network)) if network.addr().to_ipv4_mapped().is_some() => unseen(ODD),
        Some(network) => Ok(network.trunc()),
        None => fail(format!("invalid CIDR expression: invalid CIDR address: {}", call.arguments[index])),
    }
}

fn whole(call: &Call, index: usize) -> Outcome<BigInt> {
    call.number(index)
        .to_big_integer()
        .map_or_else(|| fail(format!("argument {} must be a whole number", index + 1)), Ok)
}

fn host_bits(network: IpNet) -> u8 {
    network.max_prefix_len() - network.prefix_len()
}

/// The address at `offset` in `network`, if that is within it.
fn address_at(network: IpNet, offset: &BigInt) -> Option<IpAddr> {
    let offset = offset.to_u128().filter(|_| offset.bits() <= host_bits(network).into())?;
    Some(match network {
        IpNet::V4(network) => Ipv4Addr::from_bits(network.addr().to_bits() | offset as u32).into(),
        IpNet::V6(network) => Ipv6Addr::from_bits(network.addr().to_bits() | offset).into(),
    })
}

fn contains(call: &Call) -> Outcome {
    let outer = network(call, 0)?;
    let inner = parse_address(call.text(1)).map_or_else(|| network(call, 1), |address| Ok(address.into()))?;
    if outer.max_prefix_len() != inner.max_prefix_len() {
        return fail("address family mismatch");
    }
    Ok(outer.contains(&inner).into())
}

fn host(call: &Call) -> Outcome {
    let (number, network) = (whole(call, 1)?, network(call, 0)?);
    let offset = if number.is_negative() { (BigInt::from(1) << host_bits(network)) + &number } else { number };
    match address_at(network, &offset) {
        Some(address) => Ok(address.to_string().into()),
        None if offset.bits() > 63 => unseen(ODD),
        None => fail(format!(
            "prefix of {} does not accommodate a host numbered {}",
            network.prefix_len(),
            call.arguments[1]
        )),
    }
}

fn netmask(call: &Call) -> Outcome {
    match network(call, 0)? {
        IpNet::V4(network) => Ok(network.netmask().to_string().into()),
        IpNet::V6(_) => fail("IPv6 addresses cannot have a netmask"),
    }
}

fn subnet(call: &Call) -> Outcome {
    let (new_bits, number, network) = (call.integer(1)?, whole(call, 2)?, network(call, 0)?);
    let length = network.prefix_len();
    if new_bits > host_bits(network).into() {
        return fail(format!("insufficient address space to extend prefix of {length} by {new_bits}"));
    } else if new_bits < 0 || number.is_negative() || number.bits() > 64 {
        return unseen(ODD);
    }
    let new_bits = new_bits as u8;
    match address_at(network, &(number << (host_bits(network) - new_bits))) {
        Some(address) => Ok(format!("{address}/{}", length + new_bits).into()),
        None => {
            fail(format!("prefix extension of {new_bits} does not accommodate a subnet numbered {}", call.arguments[2]))
        }
    }
}

fn subnets(call: &Call) -> Outcome {
    let network = network(call, 0)?;
    // Terraform takes the zero address for a sign that it has wrapped around.
    if network.addr().is_unspecified() && call.arguments.len() > 1 {
        return fail("not enough remaining address space");
    }
    let mut free = BigInt::ZERO;
    let subnets = (1..call.arguments.len()).map(|index| {
        let length = match call.integer(index)? {
            ..1 => return fail("must extend prefix by at least one bit"),
            33.. => return fail("may not extend prefix by more than 32 bits"),
            new_bits => network.prefix_len() + new_bits as u8,
        };
        let Some(bits) = network.max_prefix_len().checked_sub(length) else {
            return fail(format!("would extend prefix to {length} bits, which is too long for the address"));
        };
        let size = BigInt::from(1) << bits;
        let start = (&free + &size - 1) >> bits << bits;
        let Some(address) = address_at(network, &start) else {
            return fail(format!("not enough remaining address space for a subnet with a prefix of {length} bits"));
        };
        free = start + size;
        Ok(Value::from(format!("{address}/{length}")))
    });
    Ok(list(Type::String, subnets.collect::<Outcome<Vec<_>>>()?))
}
