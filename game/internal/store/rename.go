//go:build !js

package store

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

const (
	renamePatience = 500 * time.Millisecond
	renameRetry    = 10 * time.Millisecond

	errWindowsAccessDenied     = syscall.Errno(5)
	errWindowsSharingViolation = syscall.Errno(32)
)

func rename(from, to string) error {
	return whenFree(runtime.GOOS, func() error { return os.Rename(from, to) })
}

// whenFree tries again for a moment on Windows, which will not rename a file while a virus scanner,
// the search indexer or a backup has it open.
func whenFree(system string, try func() error) error {
	for waited := time.Duration(0); ; waited += renameRetry {
		err := try()
		busy := errors.Is(err, errWindowsAccessDenied) || errors.Is(err, errWindowsSharingViolation)
		if system != "windows" || !busy || waited >= renamePatience {
			return err
		}
		time.Sleep(renameRetry)
	}
}
