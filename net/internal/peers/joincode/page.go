//go:build !js

package joincode

func letPageDraw() {}
