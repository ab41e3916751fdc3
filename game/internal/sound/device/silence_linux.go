package device

import "github.com/ebitengine/purego"

// silenceDriver stops ALSA from printing a screenful of complaints on a machine with no sound card.
func silenceDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// The handler is variadic, which a Go callback cannot be. Any C function that ignores its
	// arguments and changes nothing will serve.
	if ignore, err := purego.Dlsym(alsa, "getpid"); err == nil {
		purego.SyscallN(setHandler, ignore)
	}
}
