//go:build !unix

package cli

import "os"

// Windows has no signal to spare.
func notifyOfDrain(chan<- os.Signal) {}
