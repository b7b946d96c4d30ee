//! A static that is made when it is first used, as `std::sync::LazyLock` would be.

use once_cell::race::OnceBox;

use crate::prelude::*;

/// Lets a game keep its tables and its catalogue in statics.
pub struct Lazy<T> {
    value: OnceBox<T>,
    make: fn() -> T,
}

impl<T> Lazy<T> {
    /// `make` runs at the first use.
    pub const fn new(make: fn() -> T) -> Self {
        Self { value: OnceBox::new(), make }
    }
}

impl<T> core::ops::Deref for Lazy<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| Box::new((self.make)()))
    }
}
