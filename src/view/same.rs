//! Tells whether something that was drawn from shared data is still good.

use std::ops::Deref;

/// A shared value that equals only itself, which is quick to tell.
#[derive(Clone)]
pub struct Same<P>(pub P);

impl<T, P: Deref<Target = T>> PartialEq for Same<P> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq::<T>(&*self.0, &*other.0)
    }
}
