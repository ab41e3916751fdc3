package missions

import "errors"

// Reveal fails: a browser has no folder to open.
func Reveal(string) error { return errors.ErrUnsupported }
