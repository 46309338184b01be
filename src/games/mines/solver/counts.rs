//! Arithmetic on counts of layouts, which can exceed 10¹²⁰⁰⁰ on the largest board.

use std::ops::{Add, AddAssign, Mul, Range};

/// Two probabilities that differ by less than this are taken as equal.
pub(super) const ROUNDING_ERROR: f64 = 1e-9;
/// The number 2²⁵⁶. Multiplying by a power of two is exact, and the square of this one still fits
/// in an `f64`. It is built from its bits: an `f64` stores its exponent plus 1023, and then 52 bits
/// of fraction.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// A count of the ways to lay some mines: `mantissa × BASE^exponent`.
///
/// It is a floating-point number with a wider exponent. It rounds like an `f64`, but never
/// overflows and never underflows to zero. So a count of zero is a proof that there is no such
/// layout.
#[derive(Clone, Copy, Debug)]
pub(super) struct BigCount {
    mantissa: f64,
    exponent: i32,
}

impl BigCount {
    pub(super) const ZERO: Self = Self { mantissa: 0.0, exponent: 0 };
    pub(super) const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    /// Normalises a count, so that its mantissa stays between 1 and `BASE`.
    fn new(mantissa: f64, exponent: i32) -> Self {
        if mantissa >= BASE {
            Self { mantissa: mantissa / BASE, exponent: exponent + 1 }
        } else if mantissa >= 1.0 || exponent == 0 {
            Self { mantissa, exponent }
        } else if mantissa > 0.0 {
            Self { mantissa: mantissa * BASE, exponent: exponent - 1 }
        } else {
            Self::ZERO
        }
    }

    /// The binomial coefficients: the ways to lay 0, 1, 2… mines in `cells` cells.
    pub(super) fn binomials(cells: usize) -> impl Iterator<Item = Self> {
        (0..=cells).scan(Self::ONE, move |next, mines| {
            let ways = *next;
            *next = ways * ((cells - mines) as f64 / (mines + 1) as f64);
            Some(ways)
        })
    }

    pub(super) fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// This count divided by `whole`. A result too small for an `f64` is 0.
    pub(super) fn fraction_of(self, whole: Self) -> f64 {
        self.mantissa / whole.mantissa * BASE.powi(self.exponent - whole.exponent)
    }
}

/// The chance of a mine, from the layouts with one and those without. It is
/// exactly 0 or 1 only when that is proven, whatever the rounding.
pub(super) fn risk(mined: BigCount, free: BigCount) -> f64 {
    match (mined.is_zero(), free.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => clamp_unproven(mined.fraction_of(mined + free)),
    }
}

/// Clamps a risk to lie strictly between 0 and 1, since those two mean "proven".
pub(super) fn clamp_unproven(risk: f64) -> f64 {
    risk.clamp(f64::EPSILON, 1.0 - f64::EPSILON)
}

impl Add for BigCount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        match large.exponent - small.exponent {
            0 => Self::new(large.mantissa + small.mantissa, large.exponent),
            1 => Self::new(large.mantissa + small.mantissa / BASE, large.exponent),
            _ => large,
        }
    }
}

impl AddAssign for BigCount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for BigCount {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Mul<f64> for BigCount {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.mantissa * factor, self.exponent)
    }
}

/// A count of layouts for each number of mines. Components share no constraint, so
/// only the total of mines links them, and their histograms are all that is needed.
#[derive(Clone)]
pub(super) struct Histogram {
    fewest: usize,
    ways: Vec<BigCount>,
}

impl Histogram {
    /// The histogram with `ways[i]` layouts of `mines[i]` mines. `mines` must be sorted.
    pub(super) fn of(mines: &[usize], ways: &[BigCount]) -> Self {
        let range = mines.first().zip(mines.last()).map_or(0..1, |(&low, &high)| low..high + 1);
        let mut histogram = Self::from_fn(range, |_| BigCount::ZERO);
        for (mines, &ways) in mines.iter().zip(ways) {
            histogram.ways[mines - histogram.fewest] = ways;
        }
        histogram
    }

    pub(super) fn from_fn(mines: Range<usize>, ways: impl Fn(usize) -> BigCount) -> Self {
        Self { fewest: mines.start, ways: mines.map(ways).collect() }
    }

    /// The numbers of mines that the histogram covers.
    pub(super) fn mines(&self) -> Range<usize> {
        self.fewest..self.fewest + self.ways.len()
    }

    /// The count for a number of mines, which must be within [`Self::mines`].
    pub(super) fn get(&self, mines: usize) -> BigCount {
        self.ways[mines - self.fewest]
    }

    /// The histogram of all these components together: their convolution.
    pub(super) fn combined(components: &[Self]) -> Self {
        match components {
            [] => Self::of(&[0], &[BigCount::ONE]),
            [only] => only.clone(),
            _ => {
                let (left, right) = components.split_at(components.len() / 2);
                Self::combined(left).convolve(&Self::combined(right))
            }
        }
    }

    fn convolve(&self, other: &Self) -> Self {
        let mut ways = vec![BigCount::ZERO; self.ways.len() + other.ways.len() - 1];
        for (extra, &here) in self.ways.iter().enumerate() {
            for (sum, &there) in ways[extra..].iter_mut().zip(&other.ways) {
                *sum += here * there;
            }
        }
        Self { fewest: self.fewest + other.fewest, ways }
    }

    /// One histogram for each component. It says, for each number of mines in that component, in how
    /// many ways the rest of the board can be laid. `outside` says the same for all the `components`
    /// taken together.
    ///
    /// It divides and conquers, to avoid combining all the others again for each one.
    pub(super) fn rest_of_board(components: &[Self], outside: Self) -> Vec<Self> {
        if components.len() <= 1 {
            return vec![outside; components.len()];
        }
        let (left, right) = components.split_at(components.len() / 2);
        let (on_left, on_right) = (Self::combined(left), Self::combined(right));
        let beside = |half: &Self, other: &Self| {
            Self::from_fn(half.mines(), |here| {
                let ways = other.mines().map(|there| other.get(there) * outside.get(here + there));
                ways.fold(BigCount::ZERO, Add::add)
            })
        };
        let mut rests = Self::rest_of_board(left, beside(&on_left, &on_right));
        rests.extend(Self::rest_of_board(right, beside(&on_right, &on_left)));
        rests
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_go_beyond_the_range_of_a_float() {
        // Row 2,000 of Pascal's triangle adds up to 2²⁰⁰⁰.
        let sum = BigCount::binomials(2_000).fold(BigCount::ZERO, Add::add);
        let power = (0..2_000).fold(BigCount::ONE, |power, _| power * 2.0);
        assert!((sum.fraction_of(power) - 1.0).abs() < 1e-9);
        // One layout among so many is still not a proof, either way.
        assert!(risk(BigCount::ONE, power) > 0.0 && risk(power, BigCount::ONE) < 1.0);
    }
}
