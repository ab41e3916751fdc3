//go:build !js

package dropped

// Choose is for a browser. Here it gives an empty Drop.
func Choose() <-chan Drop {
	read := make(chan Drop, 1)
	read <- Drop{}
	return read
}

// Intercept is for a browser. Here nothing ever comes.
func Intercept() <-chan Drop { return nil }
