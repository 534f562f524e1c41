//! Union-find, for telling which things have been joined.

/// The numbers from 0 up, in sets that can be merged. A set's root is its smallest member.
pub(crate) struct DisjointSets {
    parents: Vec<u32>,
}

impl DisjointSets {
    pub(crate) fn new(count: usize) -> Self {
        Self {
            parents: (0..count as u32).collect(),
        }
    }

    pub(crate) fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            // Pointing at the grandparent on the way keeps later walks short.
            self.parents[member] = self.parents[self.parents[member] as usize];
            member = self.parents[member] as usize;
        }
        member
    }

    pub(crate) fn are_joined(&mut self, a: usize, b: usize) -> bool {
        self.root(a) == self.root(b)
    }

    /// Merges the sets that hold `a` and `b`.
    pub(crate) fn join(&mut self, a: usize, b: usize) {
        let a = self.root(a);
        let b = self.root(b);
        self.parents[a.max(b)] = a.min(b) as u32;
    }
}
