//! `y = x W' + bias` in int8, with one scale per input row and per output column.
//!
//! A row's result depends on that row alone. The integer sums are exact, so it is also the same for
//! every instruction set and thread count.

use std::sync::OnceLock;

use super::lanes::{Aligned, Lanes, gelu, one_vector_at_a_time, sum};
use super::output::SharedOutput;
use super::quantize::{BLOCK, half_sums, quantize, rotation_gain};
use super::{Isa, Level, PANEL, Pool, ShapeError, require};

/// Input rows that the kernels compute together.
pub(super) const ROWS: usize = 4;
/// Panels in one task; the output width is padded to a multiple of `GROUP * PANEL`.
pub(super) const GROUP: usize = 4;
/// Input rows quantised in one task.
const BAND: usize = 16;

/// [`BLOCK`] inputs by [`PANEL`] columns, four inputs of a column side by side, each weight plus 128.
pub(super) type WeightBlock = [[u8; 4 * PANEL]; BLOCK / 4];
const WEIGHT_BLOCK: usize = BLOCK * PANEL;

/// [`BLOCK`] quantised inputs of [`ROWS`] rows.
#[derive(Clone)]
#[repr(C)]
pub(super) struct InputBlock {
    pub bytes: [[i8; BLOCK]; ROWS],
    /// For each half, -128 times its sum (mod 2^16), which cancels the 128 added to each weight.
    pub offsets: [[i16; 2]; ROWS],
}

/// [`ROWS`] quantised rows.
pub(super) struct Tile {
    pub blocks: Vec<InputBlock>,
    /// -128 times each whole row's sum, for kernels that sum in 32 bits.
    pub offsets: [i32; ROWS],
    steps: [f32; ROWS],
}

/// A linear layer, as [`pack`] stored it.
pub struct Layer<'a> {
    pub weights: &'a [u8],
    /// Input `k` is used as `(x[k] - shift[k]) * gain[k]`.
    pub shift: &'a [f32],
    pub gain: &'a [f32],
    pub scales: &'a [f32],
    pub bias: &'a [f32],
}

/// What follows the layer, done here while its results are at hand.
#[derive(Clone, Copy)]
pub enum Then<'a> {
    Nothing,
    Gelu,
    /// Adds `residual`, which has the output's shape, and normalises each row.
    AddNorm {
        residual: &'a [f32],
        weight: &'a [f32],
        bias: &'a [f32],
        epsilon: f32,
    },
}

/// Quantises a row-major `(outputs, inputs)` matrix. Returns the packed weights and a scale per output.
pub fn pack(matrix: &[f32], inputs: usize) -> Result<(Vec<u8>, Vec<f32>), ShapeError> {
    require(inputs > 0 && matrix.len().is_multiple_of(inputs), "the weights are not a matrix of that width")?;
    let padded = inputs.next_multiple_of(BLOCK);
    let outputs = matrix.len() / inputs;
    let mut weights = vec![128u8; outputs.next_multiple_of(GROUP * PANEL) * padded];
    let mut scales = Vec::with_capacity(outputs);
    let (mut values, mut bytes) = (vec![0.0; padded], vec![0i8; padded]);
    for (column, row) in matrix.chunks_exact(inputs).enumerate() {
        values[..inputs].copy_from_slice(row);
        values[inputs..].fill(0.0);
        let step = quantize(Isa(Level::Portable), &mut values, &mut bytes, row.as_ptr_range().end);
        scales.push(step / rotation_gain(padded) as f32);
        let panel = &mut weights[column / PANEL * PANEL * padded..];
        for (k, &byte) in bytes.iter().enumerate() {
            panel[(k / 4 * PANEL + column % PANEL) * 4 + k % 4] = byte as u8 ^ 128;
        }
    }
    Ok((weights, scales))
}

#[inline(always)]
fn quantize_tile(isa: Isa, rows: &[f32], layer: &Layer, values: &mut [f32], bytes: &mut [i8]) -> Tile {
    let inputs = layer.gain.len();
    let empty = InputBlock { bytes: [[0; BLOCK]; ROWS], offsets: [[0; 2]; ROWS] };
    let mut tile = Tile { blocks: vec![empty; values.len() / BLOCK], offsets: [0; ROWS], steps: [0.0; ROWS] };
    for (r, row) in rows.chunks_exact(inputs).enumerate() {
        for (((value, x), shift), gain) in values.iter_mut().zip(row).zip(layer.shift).zip(layer.gain) {
            *value = (x - shift) * gain;
        }
        values[inputs..].fill(0.0);
        tile.steps[r] = quantize(isa, values, bytes, row.as_ptr_range().end);
        for (block, bytes) in tile.blocks.iter_mut().zip(bytes.as_chunks::<BLOCK>().0) {
            one_vector_at_a_time();
            let sums = half_sums(bytes);
            block.bytes[r] = *bytes;
            block.offsets[r] = [sums[0].wrapping_mul(-128), sums[1].wrapping_mul(-128)];
            tile.offsets[r] -= 128 * i32::from(sums[0] + sums[1]);
        }
    }
    tile
}

/// One tile times one panel, in plain Rust.
fn product(tile: &Tile, panel: &[WeightBlock]) -> [[i32; PANEL]; ROWS] {
    let mut sums = tile.offsets.map(|offset| [offset; PANEL]);
    for (input, weights) in tile.blocks.iter().zip(panel) {
        for (sums, bytes) in sums.iter_mut().zip(&input.bytes) {
            for (four, weights) in bytes.as_chunks::<4>().0.iter().zip(weights) {
                for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<4>().0) {
                    *sum += (0..4).map(|k| i32::from(four[k]) * i32::from(weights[k])).sum::<i32>();
                }
            }
        }
    }
    sums
}

/// One task's view of the output: the columns of [`GROUP`] panels.
struct Columns<'a> {
    first: usize,
    scales: [Lanes; GROUP],
    bias: [Lanes; GROUP],
    gelu: bool,
    rows: usize,
    outputs: usize,
    out: &'a SharedOutput<'a>,
}

impl Columns<'_> {
    /// Starts to fetch the output of tile `t`, so that the stores will not wait for it.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn prefetch(&self, t: usize) {
        for r in 0..ROWS {
            for p in 0..GROUP {
                self.out.prefetch((t * ROWS + r) * self.outputs + self.first + p * PANEL);
            }
        }
    }

    /// Scales the integer sums of tile `t` and the group's panel `p`, and writes them out.
    #[inline(always)]
    fn store(&self, isa: Isa, (t, tile): (usize, &Tile), p: usize, sums: &[[i32; PANEL]; ROWS]) {
        let mut values = [[0.0; PANEL]; ROWS];
        for r in 0..ROWS {
            let scaled = isa.mul(std::array::from_fn(|i| sums[r][i] as f32), [tile.steps[r]; PANEL]);
            values[r] = isa.add(isa.mul(scaled, self.scales[p]), self.bias[p]);
        }
        if self.gelu {
            for value in values.as_flattened_mut() {
                *value = gelu(*value);
            }
        }
        let first = (self.first + p * PANEL).min(self.outputs);
        let count = (self.outputs - first).min(PANEL);
        for (row, values) in (t * ROWS..self.rows).zip(&values) {
            one_vector_at_a_time();
            // SAFETY: a group's columns are written by its own task only, one slice at a time.
            let out = unsafe { self.out.slice(row * self.outputs + first, count) };
            match out.first_chunk_mut() {
                Some(whole) => *whole = *values,
                None => store_part(values, out),
            }
        }
    }
}

/// Out of line, or LLVM merges it with the store of a whole panel into one call of `memcpy`.
#[cold]
#[inline(never)]
fn store_part(values: &Lanes, out: &mut [f32]) {
    out.copy_from_slice(&values[..out.len()]);
}

/// The values of the group that starts at column `first`, then zeros.
fn of_group(values: &[f32], first: usize) -> [Lanes; GROUP] {
    let mut group = [[0.0; PANEL]; GROUP];
    group.as_flattened_mut().iter_mut().zip(&values[first..]).for_each(|(to, from)| *to = *from);
    group
}

#[inline(always)]
fn add_norm(isa: Isa, row: &mut [f32], residual: &[f32], weight: &[f32], bias: &[f32], epsilon: f32) {
    row.iter_mut().zip(residual).for_each(|(value, residual)| *value += residual);
    let mean = sum(isa, row, |value| value) / row.len() as f32;
    let variance = sum(isa, row, |value| (value - mean) * (value - mean)) / row.len() as f32;
    let scale = 1.0 / (variance + epsilon).sqrt();
    for ((value, weight), bias) in row.iter_mut().zip(weight).zip(bias) {
        *value = (*value - mean) * scale * weight + bias;
    }
}

#[inline(always)]
fn fill_group(isa: Isa, tiles: &[&Tile], layer: &Layer, columns: &Columns) {
    let depth = layer.gain.len().div_ceil(BLOCK);
    let blocks: &[WeightBlock] = layer.weights.as_chunks().0.as_chunks().0;
    let panels: [_; GROUP] = std::array::from_fn(|p| &blocks[(columns.first / PANEL + p) * depth..][..depth]);
    match isa.0 {
        Level::Portable => {
            for (p, panel) in panels.into_iter().enumerate() {
                for (t, &tile) in tiles.iter().enumerate() {
                    columns.store(isa, (t, tile), p, &product(tile, panel));
                }
            }
        }
        #[cfg(target_arch = "aarch64")]
        Level::Neon => unreachable!("`Isa::available` leaves it out"),
        #[cfg(target_arch = "aarch64")]
        Level::NeonDot => {
            for (p, panel) in panels.into_iter().enumerate() {
                for (t, &tile) in tiles.iter().enumerate() {
                    // SAFETY: an `Isa` of this level proves the dot-product extension.
                    columns.store(isa, (t, tile), p, &unsafe { super::arm::product_neon(tile, panel) });
                }
            }
        }
        #[cfg(target_arch = "x86_64")]
        Level::Avx2 => {
            for (p, panel) in panels.into_iter().enumerate() {
                for (t, &tile) in tiles.iter().enumerate() {
                    let ahead = panel.as_ptr().wrapping_add(depth).cast::<u8>();
                    let ahead = ahead.wrapping_add(t % (WEIGHT_BLOCK / 64) * depth * 64);
                    // SAFETY: an `Isa` of this level proves AVX2.
                    columns.store(isa, (t, tile), p, &unsafe { super::x86::product_avx2(tile, panel, ahead) });
                }
            }
        }
        #[cfg(target_arch = "x86_64")]
        Level::Avx512 | Level::Avx512Vnni => {
            for (t, &tile) in tiles.iter().enumerate() {
                let ahead = panels[0].as_ptr().wrapping_add(GROUP * depth).cast::<u8>();
                let ahead = ahead.wrapping_add(t % (WEIGHT_BLOCK / 64) * GROUP * depth * 64);
                columns.prefetch(t);
                let sums = if isa.0 == Level::Avx512Vnni {
                    // SAFETY: an `Isa` of this level proves AVX-512F and VNNI.
                    unsafe { super::x86::product_vnni(tile, panels, ahead) }
                } else {
                    // SAFETY: an `Isa` of this level proves AVX-512F and BW.
                    unsafe { super::x86::product_avx512(tile, panels, ahead) }
                };
                for (p, sums) in sums.iter().enumerate() {
                    columns.store(isa, (t, tile), p, sums);
                }
            }
        }
    }
}

/// Applies `layer` to the rows of `x`.
pub fn linear(isa: Isa, pool: Pool, x: &[f32], layer: &Layer, then: Then, out: &mut [f32]) -> Result<(), ShapeError> {
    let (inputs, outputs) = (layer.gain.len(), layer.scales.len());
    let (padded, groups) = (inputs.next_multiple_of(BLOCK), outputs.div_ceil(GROUP * PANEL));
    require(inputs > 0 && x.len().is_multiple_of(inputs), "the input is not as wide as the layer")?;
    require(layer.shift.len() == inputs && layer.bias.len() == outputs, "the layer's vectors differ in length")?;
    require(
        layer.weights.len() == groups * GROUP * (padded / BLOCK) * WEIGHT_BLOCK,
        "the weights have the wrong size",
    )?;
    let rows = x.len() / inputs;
    require(out.len() == rows * outputs, "the output has the wrong size")?;
    if let Then::AddNorm { residual, weight, bias, .. } = then {
        require(residual.len() == out.len(), "the residual has the wrong size")?;
        require(weight.len() == outputs && bias.len() == outputs, "the norm is not as wide as the layer")?;
    }

    let bands: Vec<(&[f32], OnceLock<Vec<Tile>>)> = x.chunks(BAND * inputs).map(|x| (x, OnceLock::new())).collect();
    pool(bands.len(), &|band| {
        let (x, slot) = &bands[band];
        let (mut values, mut bytes) = (Aligned::new(padded), Aligned::new(padded));
        slot.get_or_init(|| {
            let tiles = x.chunks(ROWS * inputs);
            tiles
                .map(|rows| {
                    isa.vectorized(
                        #[inline(always)]
                        |isa| quantize_tile(isa, rows, layer, &mut values, &mut bytes),
                    )
                })
                .collect()
        });
    });
    let tiles: Vec<&Tile> = bands.iter().filter_map(|band| band.1.get()).flatten().collect();
    let out = SharedOutput::new(out);
    pool(groups, &|group| {
        let first = group * GROUP * PANEL;
        let (scales, bias) = (of_group(layer.scales, first), of_group(layer.bias, first));
        let columns = Columns { first, scales, bias, gelu: matches!(then, Then::Gelu), rows, outputs, out: &out };
        isa.vectorized(
            #[inline(always)]
            |isa| fill_group(isa, &tiles, layer, &columns),
        )
    });
    if let Then::AddNorm { residual, weight, bias, epsilon } = then {
        pool(bands.len(), &|band| {
            for row in band * BAND..rows.min((band + 1) * BAND) {
                // SAFETY: the columns' tasks have ended, and a band's rows are written by its own task only.
                let values = unsafe { out.slice(row * outputs, outputs) };
                isa.vectorized(
                    #[inline(always)]
                    |isa| add_norm(isa, values, &residual[row * outputs..], weight, bias, epsilon),
                );
            }
        });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::serial;

    fn run(isa: Isa, x: &[f32], matrix: &[f32], bias: &[f32]) -> Vec<f32> {
        run_then(isa, x, matrix, bias, Then::Nothing)
    }

    fn run_then(isa: Isa, x: &[f32], matrix: &[f32], bias: &[f32], then: Then) -> Vec<f32> {
        let inputs = matrix.len() / bias.len();
        let (weights, scales) = pack(matrix, inputs).unwrap();
        let (shift, gain) = (vec![0.0; inputs], vec![1.0; inputs]);
        let layer = Layer { weights: &weights, shift: &shift, gain: &gain, scales: &scales, bias };
        let mut out = vec![f32::NAN; x.len() / inputs * bias.len()];
        linear(isa, &serial, x, &layer, then, &mut out).unwrap();
        out
    }

    fn dot(a: &[f32], b: &[f32]) -> f64 {
        a.iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum()
    }

    #[test]
    fn every_kernel_gives_the_same_bits_and_is_near_f64() {
        let mut rng = fastrand::Rng::with_seed(2);
        for case in 0..120 {
            let inputs = if case % 3 == 0 { [64, 384, 768, 1024][case % 4] } else { rng.usize(30..400) };
            let (rows, outputs) = (rng.usize(1..38), rng.usize(1..150));
            let mut random = |len| (0..len).map(|_| rng.f32() - 0.5).collect::<Vec<_>>();
            let (x, mut matrix, bias) = (random(rows * inputs), random(outputs * inputs), random(outputs));
            // A column parallel to a row drives every 16-bit sum to its bound.
            let sign = if case % 2 == 0 { 1.0 } else { -1.0 };
            matrix.iter_mut().zip(&x[..inputs]).for_each(|(w, x)| *w = sign * x);

            let portable = run(Isa(Level::Portable), &x, &matrix, &bias);
            for (at, &got) in portable.iter().enumerate() {
                let (row, column) = (&x[at / outputs * inputs..][..inputs], &matrix[at % outputs * inputs..][..inputs]);
                let typical = (dot(row, row) * dot(column, column) / inputs as f64).sqrt();
                let error = f64::from(got - bias[at % outputs]) - dot(row, column);
                assert!(error.abs() < 0.1 * typical, "case {case}: off by {error}");
            }
            for isa in Isa::available() {
                assert_eq!(run(isa, &x, &matrix, &bias), portable, "{} in case {case}", isa.name());
            }
        }
    }

    #[test]
    fn a_row_does_not_depend_on_its_neighbours_and_nan_survives() {
        let matrix: Vec<f32> = (0..640).map(|i| (i as f32).sin()).collect();
        let mut x: Vec<f32> = (0..384).map(|i| (i as f32).cos()).collect();
        let alone = run(Isa::best(), &x[..128], &matrix, &[0.5; 5]);
        x[130] = f32::NAN;
        x[256..].fill(0.0);
        let together = run(Isa::best(), &x, &matrix, &[0.5; 5]);
        assert_eq!(together[..5], alone);
        assert!(together[5..10].iter().all(|value| value.is_nan()));
        assert_eq!(together[10..], [0.5; 5]);
    }

    #[test]
    fn fused_steps_match_separate_ones_on_every_kernel() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..40 {
            let (rows, inputs, outputs) = (rng.usize(1..38), rng.usize(30..200), rng.usize(2..150));
            let mut random = |len| (0..len).map(|_| 2.0 * rng.f32() - 1.0).collect::<Vec<_>>();
            let (x, matrix, bias) = (random(rows * inputs), random(outputs * inputs), random(outputs));
            let (residual, weight, offset) = (random(rows * outputs), random(outputs), random(outputs));
            let plain = run(Isa(Level::Portable), &x, &matrix, &bias);
            let activated: Vec<f32> = plain.iter().map(|&value| gelu(value)).collect();

            let then = Then::AddNorm { residual: &residual, weight: &weight, bias: &offset, epsilon: 0.25 };
            let normed = run_then(Isa(Level::Portable), &x, &matrix, &bias, then);
            let sums: Vec<f64> = plain.iter().zip(&residual).map(|(a, b)| f64::from(a + b)).collect();
            for (row, got) in sums.chunks(outputs).zip(normed.chunks(outputs)) {
                let mean = row.iter().sum::<f64>() / outputs as f64;
                let variance = row.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / outputs as f64;
                for i in 0..outputs {
                    let want = (row[i] - mean) / (variance + 0.25).sqrt() * f64::from(weight[i]) + f64::from(offset[i]);
                    assert!((f64::from(got[i]) - want).abs() < 1e-5);
                }
            }
            for isa in Isa::available() {
                assert_eq!(run_then(isa, &x, &matrix, &bias, Then::Gelu), activated, "{}", isa.name());
                assert_eq!(run_then(isa, &x, &matrix, &bias, then), normed, "{}", isa.name());
            }
        }
    }

    #[test]
    fn a_residual_or_norm_of_the_wrong_size_is_refused() {
        let (weights, scales) = pack(&[1.0; 128], 64).unwrap();
        let layer = Layer { weights: &weights, shift: &[0.0; 64], gain: &[1.0; 64], scales: &scales, bias: &[0.0; 2] };
        for sizes in [[2, 2, 2], [1, 2, 2], [2, 1, 2], [2, 2, 3]] {
            let [residual, weight, bias] = sizes.map(|len| &[1.0; 3][..len]);
            let then = Then::AddNorm { residual, weight, bias, epsilon: 1e-7 };
            assert_eq!(linear(Isa::best(), &serial, &[0.0; 64], &layer, then, &mut [0.0; 2]).is_ok(), sizes == [2; 3]);
        }
    }

    #[test]
    fn truncated_weights_are_refused() {
        let layer = Layer { weights: &[0; 100], shift: &[0.0; 64], gain: &[1.0; 64], scales: &[1.0], bias: &[0.0] };
        assert!(linear(Isa::best(), &serial, &[0.0; 64], &layer, Then::Nothing, &mut [0.0]).is_err());
    }
}
