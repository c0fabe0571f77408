//! The two products of a search, for each instruction set. Every set gives the same bits: the integer
//! product is exact, and the float product adds in one fixed order.

#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(target_arch = "x86_64")]
mod x86;

use crate::cpu::{self, Level};

/// Rows whose codes are interleaved, and the running sums of a float product.
pub const LANES: usize = 16;

/// Four codes of each of [`LANES`] rows, stored plus 128: one cache line.
pub type Line = [u8; 4 * LANES];

/// Four codes of a query. The sizes of the first two, and of the last two, sum to 128 at most, so that
/// a pair of products fits 16 bits.
pub type Quad = [i8; 4];

/// The operands of an integer product, all of one length.
#[derive(Clone, Copy)]
pub struct Tile<'a, const P: usize, const Q: usize> {
    pub panels: [&'a [Line]; P],
    pub queries: [&'a [Quad]; Q],
    /// The sum of each query's codes.
    pub sums: [i32; Q],
    /// Codes that a later call will read. With several queries there is time to fetch them meanwhile.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub ahead: &'a [Line],
}

pub type Products<const P: usize, const Q: usize> = [[[i32; LANES]; Q]; P];

impl<const P: usize, const Q: usize> Tile<'_, P, Q> {
    /// The length of every operand.
    #[inline(always)]
    fn steps(&self) -> usize {
        let steps = self.panels[0].len();
        assert!(self.panels.iter().all(|p| p.len() == steps) && self.queries.iter().all(|q| q.len() == steps));
        steps
    }

    /// Takes back the 128 that is added to each stored code.
    #[inline(always)]
    fn start(&self, query: usize) -> i32 {
        -128 * self.sums[query]
    }
}

/// Only [`Kernel::available`] makes one, so holding it proves that the CPU can run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Level);

impl Kernel {
    /// What this CPU offers, slowest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        cpu::levels().map(Kernel)
    }

    pub fn best() -> Kernel {
        Kernel::available().last().expect("the portable kernel")
    }

    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// Whether a core gets more from memory in one long stream than in several. That is so on AMD's CPUs with
    /// AVX-512, and not on its earlier ones.
    pub(super) fn prefers_one_stream(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Level::Avx512Vnni {
            return cpu::is_amd();
        }
        false
    }

    /// Calls `body`, compiled for this set's vectors. Mark it, and what it calls, `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn vectorized<T>(self, body: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Level::Portable {
            // SAFETY: every x86 level above the portable one was made after these features were detected.
            return unsafe { x86::with_avx2(body) };
        }
        body()
    }

    /// The product of each query with the signed codes of each row of each panel.
    #[inline(always)]
    pub(super) fn code_products<const P: usize, const Q: usize>(self, tile: Tile<P, Q>) -> Products<P, Q> {
        match self.0 {
            Level::Portable => portable_codes(tile),
            // SAFETY: a level is only made once its features have been detected.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { x86::codes_avx2(tile) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { x86::codes_avx512(tile) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512Vnni => unsafe { x86::codes_vnni(tile) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Level::Neon => unsafe { arm::codes_neon(tile) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Level::NeonDot => unsafe { arm::codes_dotprod(tile) },
        }
    }

    /// A bit for each row of a panel for which `s·Σ(step·product) + e·weight` is at least `floor`, where
    /// `scales` holds the floats `s` and `e` of each row.
    #[inline(always)]
    pub(super) fn at_least<const P: usize>(
        self,
        terms: [(f32, &[i32; LANES]); P],
        scales: &[Line; 2],
        weight: f32,
        floor: f32,
    ) -> u16 {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Level::Portable {
            // SAFETY: every x86 level above the portable one was made after AVX2 and FMA were detected.
            return unsafe { x86::at_least_avx2(terms, scales, weight, floor) };
        }
        portable_at_least(terms, scales, weight, floor)
    }

    /// The product of `query` with each row: fused multiply-adds into [`LANES`] sums, which are then halved.
    #[inline(always)]
    pub(super) fn float_products<const R: usize>(self, rows: [&[f32]; R], query: &[f32]) -> [f32; R] {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Level::Portable {
            // SAFETY: every x86 level above the portable one was made after AVX2 and FMA were detected.
            return unsafe { x86::floats_avx2(rows, query) };
        }
        portable_floats(rows, query)
    }
}

/// The last, short group of a vector's values, filled up with zeros.
#[inline(always)]
fn filled(tail: &[f32]) -> [f32; LANES] {
    std::array::from_fn(|lane| tail.get(lane).copied().unwrap_or(0.0))
}

#[inline(never)]
fn portable_codes<const P: usize, const Q: usize>(tile: Tile<P, Q>) -> Products<P, Q> {
    tile.panels.map(|lines| {
        std::array::from_fn(|q| {
            let mut sums = [tile.start(q); LANES];
            for (line, quad) in lines.iter().zip(tile.queries[q]) {
                for (sum, codes) in sums.iter_mut().zip(line.as_chunks::<4>().0) {
                    *sum += codes.iter().zip(quad).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>();
                }
            }
            sums
        })
    })
}

#[cfg_attr(target_arch = "x86_64", inline(never))]
fn portable_at_least<const P: usize>(
    terms: [(f32, &[i32; LANES]); P],
    scales: &[Line; 2],
    weight: f32,
    floor: f32,
) -> u16 {
    let [s, e]: [[f32; LANES]; 2] = bytemuck::cast(*scales);
    (0..LANES).fold(0, |bits, lane| {
        let sum: f32 = terms.iter().map(|(step, products)| step * products[lane] as f32).sum();
        bits | u16::from(s[lane] * sum + e[lane] * weight >= floor) << lane
    })
}

/// On 64-bit Arm this compiles to NEON.
#[cfg_attr(target_arch = "x86_64", inline(never))]
fn portable_floats<const R: usize>(rows: [&[f32]; R], query: &[f32]) -> [f32; R] {
    let (groups, tail) = query.as_chunks::<LANES>();
    rows.map(|row| {
        let (values, rest) = row.as_chunks::<LANES>();
        let mut sums = [0.0f32; LANES];
        let mut add = |a: &[f32; LANES], b: &[f32; LANES]| {
            sums = std::array::from_fn(|lane| a[lane].mul_add(b[lane], sums[lane]));
        };
        values.iter().zip(groups).for_each(|(a, b)| add(a, b));
        if !tail.is_empty() {
            add(&filled(rest), &filled(tail));
        }
        for half in [8, 4, 2, 1] {
            for lane in 0..half {
                sums[lane] += sums[lane + half];
            }
        }
        sums[0]
    })
}
