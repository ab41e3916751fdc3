//go:build !linux

package present

// ReturnFreedTextures is needed only with glibc.
func ReturnFreedTextures() {}
