//! A value that is made on first use, with no lock.
//!
//! A child that is forked while another thread holds the lock of a `OnceLock` waits for that thread for ever.
//! Here two threads may both make the value, and one of the two is dropped.

use once_cell::race::OnceBox;

pub(crate) struct Once<T>(OnceBox<T>);

impl<T> Once<T> {
    pub(crate) const fn new() -> Self {
        Self(OnceBox::new())
    }

    pub(crate) fn get_or_init(&self, make: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(|| Box::new(make()))
    }
}
