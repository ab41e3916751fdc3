package render

import "slices"

// Late reports whether the last frame showed a stand-in for ground that is still being fetched.
func (b *Battle) Late() bool {
	return slices.ContainsFunc(b.landscapes.held, func(a *arrival) bool { return a.missed && !a.whole && !a.broken })
}
