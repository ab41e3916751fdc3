package present

import "github.com/ebitengine/purego"

// ReturnFreedTextures has glibc give large blocks back to the system. A software renderer's textures are
// such blocks, and would leave a hundred megabytes of holes in an hour. With another C library it does nothing.
func ReturnFreedTextures() {
	const trimThreshold, mmapThreshold = ^uintptr(0), ^uintptr(2) // M_TRIM_THRESHOLD is -1, and M_MMAP_THRESHOLD -3
	libc, err := purego.Dlopen("libc.so.6", purego.RTLD_NOW)
	if err != nil {
		return
	}
	mallopt, err := purego.Dlsym(libc, "mallopt")
	if err != nil {
		return
	}
	purego.SyscallN(mallopt, mmapThreshold, 4<<20)
	purego.SyscallN(mallopt, trimThreshold, 8<<20) // or it would shrink the heap in every frame
}
