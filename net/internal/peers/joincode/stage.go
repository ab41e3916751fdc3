//go:build !js

package joincode

func stage(password []byte) []byte { return stretch(password) }
