//go:build !js

package present

// PlainCanvas is needed only in a browser.
func PlainCanvas() {}
