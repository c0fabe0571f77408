//! The two encoder operations that dominate an NLI call: an int8 linear layer and self-attention.
//!
//! ONNX Runtime's own int8 product widens every partial sum to 32 bits, which takes a second multiply
//! on CPUs without VNNI and leaves it barely faster than fp32 there. [`linear`] bounds its operands
//! so that it can stay in 16 bits for 64 inputs at a time.

#[cfg(target_arch = "aarch64")]
mod arm;
pub mod attention;
mod lanes;
pub mod linear;
mod matmul;
mod output;
mod quantize;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;

use crate::cpu::{self, Level};

/// Output columns that the kernels compute together.
pub const PANEL: usize = 16;

/// Runs `task(0)` to `task(count - 1)`, each once, on any threads, and returns when all have ended.
pub type Pool<'a> = &'a dyn Fn(usize, &(dyn Fn(usize) + Sync));

/// A [`Pool`] that uses the calling thread.
pub fn serial(count: usize, task: &(dyn Fn(usize) + Sync)) {
    (0..count).for_each(task);
}

/// The sizes of an operation's arguments do not fit together.
#[derive(Debug, PartialEq, Eq)]
pub struct ShapeError(pub &'static str);

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for ShapeError {}

fn require(holds: bool, otherwise: &'static str) -> Result<(), ShapeError> {
    if holds { Ok(()) } else { Err(ShapeError(otherwise)) }
}

/// An instruction set. Only [`Isa::available`] makes one, so holding it proves that the CPU has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isa(Level);

impl Isa {
    /// What this CPU offers, slowest first.
    pub fn available() -> impl Iterator<Item = Isa> {
        let levels = cpu::levels();
        // The model's kernel for Arm needs dot products.
        #[cfg(target_arch = "aarch64")]
        let levels = levels.filter(|&level| level != Level::Neon);
        levels.map(Isa)
    }

    pub fn best() -> Isa {
        Isa::available().last().unwrap_or(Isa(Level::Portable))
    }

    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// Calls `body`, compiled for this set's float vectors. Mark it, and what it calls, `#[inline(always)]`.
    /// It gets the set back as a constant, so that matching on it costs nothing.
    #[inline(always)]
    fn vectorized<T>(self, body: impl FnOnce(Isa) -> T) -> T {
        match self.0 {
            // SAFETY: an `Isa` of this level proves AVX2 and FMA.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { x86::with_avx2(body) },
            // SAFETY: an `Isa` of these levels proves those, and AVX-512F, BW, DQ and VL.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 | Level::Avx512Vnni => unsafe { x86::with_avx512(self.0 == Level::Avx512Vnni, body) },
            _ => body(self),
        }
    }
}
