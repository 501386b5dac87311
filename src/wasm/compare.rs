//! Every comparison of names ends in `memcmp`, and the toolchain's own goes byte by byte.

#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(a: *const u8, b: *const u8, length: usize) -> i32 {
    let mut at = 0;
    // SAFETY: the caller gives two runs of `length` bytes, and `at` stays within them.
    unsafe {
        let word = |start: *const u8| start.cast::<u32>().read_unaligned();
        while at + 4 <= length && word(a.add(at)) == word(b.add(at)) {
            at += 4;
        }
        while at < length && *a.add(at) == *b.add(at) {
            at += 1;
        }
        if at < length { i32::from(*a.add(at)) - i32::from(*b.add(at)) } else { 0 }
    }
}
