//go:build !js

package dropped

// Outside a browser, nothing ever comes from these.

func choose() <-chan Drop    { return nil }
func intercept() <-chan Drop { return nil }
