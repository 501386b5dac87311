//! Arithmetic on blocks of addresses.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::net::Ipv4Addr;

use ipnet::{IpNet, Ipv4Net, Ipv4Subnets};

use super::Field;

pub const fn block(octets: [u8; 4], prefix: u8) -> IpNet {
    IpNet::V4(Ipv4Net::new_assert(Ipv4Addr::from_bits(u32::from_be_bytes(octets)), prefix))
}

/// RFC 1918.
pub const PRIVATE: [IpNet; 3] = [block([10, 0, 0, 0], 8), block([172, 16, 0, 0], 12), block([192, 168, 0, 0], 16)];
/// Where a Google network in auto mode puts its own subnets.
pub const AUTO_MODE: IpNet = block([10, 128, 0, 0], 9);

/// Blocks nest or lie apart, so only repeats of one block can stack up higher than this.
const MOST_ENCLOSING: usize = 160;

impl Field {
    /// The block that this is, without any host bits.
    pub fn cidr(&self) -> Option<IpNet> {
        self.text()?.parse().ok().as_ref().map(IpNet::trunc)
    }

    /// The prefix length of an IPv4 block, or of a bare netmask such as `/17`.
    pub fn prefix(&self) -> Option<u8> {
        let netmask = || self.text()?.strip_prefix('/')?.parse().ok().filter(|prefix| *prefix <= 32);
        self.cidr().filter(|cidr| cidr.addr().is_ipv4()).map(|cidr| cidr.prefix_len()).or_else(netmask)
    }
}

pub fn overlap(a: IpNet, b: IpNet) -> bool {
    a.contains(&b) || b.contains(&a)
}

/// The number of IPv4 addresses under a prefix length.
pub fn size(prefix: u8) -> u64 {
    1 << 32u8.saturating_sub(prefix)
}

/// The longest prefix that holds so many addresses.
pub fn prefix_for(addresses: u64) -> u32 {
    32u32.saturating_sub(addresses.checked_next_power_of_two().map_or(u64::BITS, u64::ilog2))
}

/// Pairs of indices of blocks that overlap and `conflict`, each with the earlier first.
///
/// A block that covers many others is one fault, and so is paired with only the first of them.
pub fn overlaps(blocks: &[IpNet], conflict: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let mut order: Vec<_> = (0..blocks.len()).collect();
    order.sort_by_key(|index| blocks[*index]);
    let (mut enclosing, mut pairs) = (Vec::<usize>::new(), Vec::new());
    for inner in order {
        while enclosing.pop_if(|outer| !blocks[*outer].contains(&blocks[inner])).is_some() {}
        if let Some(position) = enclosing.iter().rposition(|outer| conflict(inner.min(*outer), inner.max(*outer))) {
            let outer = enclosing.remove(position);
            pairs.push((inner.min(outer), inner.max(outer)));
        }
        if enclosing.len() < MOST_ENCLOSING {
            enclosing.push(inner);
        }
    }
    pairs
}

/// The IPv4 addresses that nothing takes, as the fewest blocks.
pub struct FreeBlocks(BTreeSet<(Reverse<u8>, Ipv4Net)>);

impl FreeBlocks {
    pub fn new(within: &[IpNet], taken: &[IpNet]) -> Self {
        let ends = |block: &Ipv4Net| (u64::from(block.network().to_bits()), u64::from(block.broadcast().to_bits()) + 1);
        let (taken, mut free) = (ipv4_only(taken), Self(BTreeSet::new()));
        for (mut next, end) in ipv4_only(within).iter().map(ends) {
            let first = taken.partition_point(|block| ends(block).1 <= next);
            for (from, until) in taken[first..].iter().map(ends).take_while(|(from, _)| *from < end) {
                free.add(next, from);
                next = until;
            }
            free.add(next, end);
        }
        free
    }

    fn add(&mut self, from: u64, until: u64) {
        if from < until {
            let blocks = Ipv4Subnets::new((from as u32).into(), ((until - 1) as u32).into(), 0);
            self.0.extend(blocks.map(|block| (Reverse(block.prefix_len()), block)));
        }
    }

    /// Hands out a block as large as `like`, from the smallest gap that holds one.
    pub fn take(&mut self, like: IpNet) -> Option<Ipv4Net> {
        let IpNet::V4(like) = like else { return None };
        let gap = *self.0.range((Reverse(like.prefix_len()), Ipv4Net::default())..).next()?;
        self.0.remove(&gap);
        let taken = Ipv4Net::new(gap.1.network(), like.prefix_len()).ok()?;
        self.add(u64::from(taken.broadcast().to_bits()) + 1, u64::from(gap.1.broadcast().to_bits()) + 1);
        Some(taken)
    }

    pub fn largest_first(&self) -> Vec<Ipv4Net> {
        let mut blocks: Vec<_> = self.0.iter().map(|(_, block)| *block).collect();
        blocks.sort_by_key(Ipv4Net::prefix_len);
        blocks
    }
}

/// Sorted, and without any that lies within another.
fn ipv4_only(blocks: &[IpNet]) -> Vec<Ipv4Net> {
    let mut blocks: Vec<_> =
        blocks.iter().filter_map(|block| if let IpNet::V4(block) = block { Some(*block) } else { None }).collect();
    blocks.sort();
    blocks.dedup_by(|inner, outer| outer.contains(&*inner));
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blocks(texts: &str) -> Vec<IpNet> {
        texts.split(' ').map(|text| text.parse().unwrap()).collect()
    }

    #[test]
    fn a_block_that_covers_many_is_one_overlap() {
        let all = blocks("10.0.1.0/24 10.0.2.0/24 10.0.0.0/16 10.1.0.0/24 fd00::/48 fd00::/64 10.1.0.0/24");
        assert_eq!(overlaps(&all, |_, _| true), [(0, 2), (3, 6), (4, 5)]);
        assert_eq!(overlaps(&all, |earlier, _| earlier == 1), [(1, 2)]);
    }

    #[test]
    fn free_and_taken_blocks_fill_the_bounds_exactly() {
        let taken = blocks("10.0.0.0/24 10.0.0.128/25 10.0.2.0/23 192.168.0.0/16");
        let free = FreeBlocks::new(&blocks("10.0.0.0/21 192.168.1.0/24 255.255.255.254/31"), &taken).largest_first();
        let free: Vec<_> = free.into_iter().map(IpNet::V4).collect();
        assert_eq!(free, blocks("10.0.4.0/22 10.0.1.0/24 255.255.255.254/31"));
    }

    #[test]
    fn no_block_is_handed_out_twice() {
        let mut free = FreeBlocks::new(&blocks("10.0.0.0/22"), &blocks("10.0.2.0/24"));
        let taken: Vec<_> = std::iter::from_fn(|| free.take(block([0; 4], 24)).map(IpNet::V4)).collect();
        assert_eq!(taken, blocks("10.0.3.0/24 10.0.0.0/24 10.0.1.0/24"));
    }
}
