use core::iter::FusedIterator;
use core::pin::Pin;
use core::slice;

/// An iterator over a pinned slice that yields each element as a `Pin<&mut T>`.
///
/// ```
/// use core::pin::pin;
/// use relocate_core::slice::IterPin;
///
/// let mut numbers = pin!([1, 2, 3]);
/// IterPin::new(numbers.as_mut()).for_each(|mut number| number.set(0));
/// assert_eq!(*numbers, [0; 3]);
/// ```
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct IterPin<'a, T> {
    /// Invariant: every element is pinned, so no bare `&mut T` may get out.
    elements: slice::IterMut<'a, T>,
}

impl<'a, T> IterPin<'a, T> {
    /// Iterates over `slice`.
    #[inline]
    pub fn new(slice: Pin<&'a mut [T]>) -> Self {
        // SAFETY: the elements are pinned again before they are handed out.
        Self { elements: unsafe { slice.get_unchecked_mut() }.iter_mut() }
    }

    /// The elements that are left.
    #[inline]
    #[must_use]
    pub fn as_slice(&self) -> &[T] {
        self.elements.as_slice()
    }

    #[inline]
    fn repin(element: &'a mut T) -> Pin<&'a mut T> {
        // SAFETY: the invariant. A slice's elements are pinned when the slice is.
        unsafe { Pin::new_unchecked(element) }
    }
}

impl<'a, T> Iterator for IterPin<'a, T> {
    type Item = Pin<&'a mut T>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.elements.next().map(Self::repin)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.elements.nth(n).map(Self::repin)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.elements.size_hint()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, init: B, f: F) -> B {
        self.elements.map(Self::repin).fold(init, f)
    }
}

impl<T> DoubleEndedIterator for IterPin<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.elements.next_back().map(Self::repin)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.elements.nth_back(n).map(Self::repin)
    }
}

impl<T> ExactSizeIterator for IterPin<'_, T> {}

impl<T> FusedIterator for IterPin<'_, T> {}
