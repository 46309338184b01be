//! Numbers of layouts, which pass 10¹²⁰⁰⁰ on the largest board.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// 2²⁵⁶. Scaling by a power of two is exact, and its square fits an `f64`.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// How many ways there are to lay some mines: `digits × BASE^scale`.
///
/// It rounds like an `f64`, but never overflows and never fades to zero. So a
/// count of zero is a proof that there is no such layout.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ways {
    digits: f64,
    scale: i32,
}

impl Ways {
    pub(super) const NONE: Self = Self { digits: 0.0, scale: 0 };
    pub(super) const ONE: Self = Self { digits: 1.0, scale: 0 };

    fn new(digits: f64, scale: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits / BASE, scale: scale + 1 }
        } else if digits >= 1.0 || scale == 0 {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * BASE, scale: scale - 1 }
        } else {
            Self::NONE
        }
    }

    /// The ways to lay 0, 1, 2… mines in `cells` cells: a row of Pascal's triangle.
    pub(super) fn to_choose(cells: usize) -> impl Iterator<Item = Self> {
        (0..=cells).scan(Self::ONE, move |next, mines| {
            let ways = *next;
            *next = ways * ((cells - mines) as f64 / (mines + 1) as f64);
            Some(ways)
        })
    }

    pub(super) fn is_none(self) -> bool {
        self.digits == 0.0
    }

    /// What share of `whole` this is. A share too small for an `f64` is 0.
    pub(super) fn share_of(self, whole: Self) -> f64 {
        self.digits / whole.digits * BASE.powi(self.scale - whole.scale)
    }
}

/// The chance of a mine, from the layouts with one and those without. It is
/// exactly 0 or 1 only when that is proven, whatever the rounding.
pub(super) fn risk(mined: Ways, free: Ways) -> f64 {
    match (mined.is_none(), free.is_none()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => unproven(mined.share_of(mined + free)),
    }
}

/// Keeps a risk off 0 and 1, which stand for proofs.
pub(super) fn unproven(risk: f64) -> f64 {
    risk.clamp(f64::EPSILON, 1.0 - f64::EPSILON)
}

impl Add for Ways {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits / BASE, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for Ways {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Ways {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::NONE, Add::add)
    }
}

impl Mul for Ways {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Mul<f64> for Ways {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.scale)
    }
}
