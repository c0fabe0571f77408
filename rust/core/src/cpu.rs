//! What this CPU can run. The model's kernels and those of vector search both choose by it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx512Vnni,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_arch = "aarch64")]
    NeonDot,
}

impl Level {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Level::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            Level::Avx512Vnni => "avx512-vnni",
            #[cfg(target_arch = "aarch64")]
            Level::Neon => "neon",
            #[cfg(target_arch = "aarch64")]
            Level::NeonDot => "neon-dotprod",
        }
    }
}

/// The levels that this CPU has, slowest first.
pub(crate) fn levels() -> impl Iterator<Item = Level> {
    #[cfg(target_arch = "x86_64")]
    let offered = {
        let avx2 =
            is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") && is_x86_feature_detected!("popcnt");
        let avx512 = avx2
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        let vnni = avx512 && is_x86_feature_detected!("avx512vnni");
        [avx2.then_some(Level::Avx2), avx512.then_some(Level::Avx512), vnni.then_some(Level::Avx512Vnni)]
    };
    #[cfg(target_arch = "aarch64")]
    let offered = [
        std::arch::is_aarch64_feature_detected!("neon").then_some(Level::Neon),
        std::arch::is_aarch64_feature_detected!("dotprod").then_some(Level::NeonDot),
    ];
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let offered: [Option<Level>; 0] = [];
    std::iter::once(Level::Portable).chain(offered.into_iter().flatten())
}

/// Only AMD's CPUs have SSE4a.
#[cfg(target_arch = "x86_64")]
pub(crate) fn is_amd() -> bool {
    is_x86_feature_detected!("sse4a")
}
