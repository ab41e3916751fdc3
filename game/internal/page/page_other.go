//go:build !js

package page

import "io"

func current() (Visit, bool) { return Visit{}, false }

func keep(_, _ string) {}

func bindKeys([]string) {}

func guard(bool) {}

func hidden() bool { return false }

func navigate(string) {}

func trace() io.Writer { return nil }
