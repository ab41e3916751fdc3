//go:build !js

package page

import "io"

func current() (Visit, bool) { return Visit{}, false }

func keepToken(string) {}

func navigate(string) {}

func trace() io.Writer { return nil }
