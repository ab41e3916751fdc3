//go:build !js

package page

func arrival() (Visit, bool) { return Visit{}, false }

func keepToken(string) {}

func navigate(string) {}
