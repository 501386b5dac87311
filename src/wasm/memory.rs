//! The allocator. A run makes millions of small blocks, and a general allocator would take a tenth of its time.

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::{memory_grow, memory_size};
use std::cell::Cell;
use std::ptr::null_mut;

use talc::base::Talc;
use talc::base::binning::Binning;
use talc::cell::TalcSyncCell;
use talc::source::Source;
use talc::wasm::WasmBinning;

#[global_allocator]
static POOLS: Pools = Pools([const { Cell::new(null_mut()) }; LARGEST_POOLED / GRAIN + 1]);
static HEAP: TalcSyncCell<Doubling, WasmBinning> = TalcSyncCell::new_wasm(Doubling);

const GRAIN: usize = 8;
const LARGEST_POOLED: usize = 1024;
const REFILL_BYTES: usize = 4096;
const PAGE_BYTES: usize = 1 << 16;
const FEWEST_PAGES: usize = 256;

/// For each size in grains, a list of free blocks. Each starts with the address of the next.
struct Pools([Cell<*mut u8>; LARGEST_POOLED / GRAIN + 1]);

// SAFETY: the module has one thread, or `HEAP` would not compile.
unsafe impl Sync for Pools {}

impl Pools {
    #[inline(always)]
    fn of(&self, layout: Layout) -> Option<&Cell<*mut u8>> {
        if layout.align() > GRAIN { None } else { self.0.get(layout.size().div_ceil(GRAIN)) }
    }

    /// Gives one new block, and puts more in the pool.
    #[cold]
    unsafe fn refill(&self, layout: Layout) -> *mut u8 {
        let size = layout.size().next_multiple_of(GRAIN);
        // SAFETY: the size is small and not zero, and every block lies within the run.
        unsafe {
            let run = HEAP.alloc(Layout::from_size_align_unchecked(REFILL_BYTES / size * size, GRAIN));
            if !run.is_null() {
                (1..REFILL_BYTES / size).rev().for_each(|index| self.dealloc(run.add(index * size), layout));
            }
            run
        }
    }
}

// SAFETY: a block is in one list at most, and only while it is free. It has the size and alignment of an address.
unsafe impl GlobalAlloc for Pools {
    #[inline(always)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe {
            match self.of(layout) {
                None => HEAP.alloc(layout),
                Some(pool) if pool.get().is_null() => self.refill(layout),
                Some(pool) => pool.replace(*pool.get().cast()),
            }
        }
    }

    #[inline(always)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe {
            match self.of(layout) {
                None => HEAP.dealloc(block, layout),
                Some(pool) => *block.cast() = pool.replace(block),
            }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe {
            let wanted = Layout::from_size_align_unchecked(size, layout.align());
            if self.of(layout).is_none() && self.of(wanted).is_none() {
                return HEAP.realloc(block, layout, size);
            }
            let moved = self.alloc(wanted);
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}

/// V8 may collect its garbage each time that the memory grows, while pages that are never touched cost nothing.
#[derive(Debug)]
struct Doubling;

// SAFETY: `acquire` does not allocate.
unsafe impl Source for Doubling {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        // The spare pages hold the allocator's own records.
        let pages = (layout.size() / PAGE_BYTES + 2).max(memory_size(0)).max(FEWEST_PAGES);
        let first = Some(memory_grow(0, pages)).filter(|first| *first != usize::MAX).ok_or(())?;
        // SAFETY: the pages are new, so nothing else uses them.
        unsafe { talc.claim((first * PAGE_BYTES) as *mut u8, pages * PAGE_BYTES) }.map(drop).ok_or(())
    }
}
