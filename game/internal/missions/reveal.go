//go:build !js

package missions

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

// Reveal opens a folder in the system's file manager. It makes the folder if need be.
func Reveal(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return fmt.Errorf("the folder cannot be made: %s", cause(err))
	}
	program := "xdg-open"
	switch runtime.GOOS {
	case "windows":
		program = "explorer"
	case "darwin":
		program = "open"
	}
	opener := exec.Command(program, folder)
	if opener.Start() != nil {
		return fmt.Errorf("no file manager can be started without %s", program)
	}
	go func() { _ = opener.Wait() }() // it may stay for as long as its window, and Explorer always says that it failed
	return nil
}
