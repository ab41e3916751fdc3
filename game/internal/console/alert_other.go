//go:build !windows

package console

import (
	"os"
	"os/exec"
	"runtime"
)

// launchd starts whatever the Finder or the Dock opens.
const launchd = 1

func alert(text string) {
	if runtime.GOOS == "darwin" && fromFinder(os.Getppid(), os.Stderr) {
		_ = appleAlert(text).Run() // there is nowhere left to complain
	}
}

func fromFinder(parent int, stderr *os.File) bool {
	out, outErr := stderr.Stat()
	null, nullErr := os.Stat(os.DevNull)
	return parent == launchd && (outErr != nil || nullErr == nil && os.SameFile(out, null))
}

// appleAlert passes the text as an argument, so that none of it can be taken for script.
func appleAlert(text string) *exec.Cmd {
	const script = `on run argv
		activate
		display alert "Wingmates" message (item 1 of argv) as critical
	end run`
	return exec.Command("/usr/bin/osascript", "-e", script, "--", text)
}
