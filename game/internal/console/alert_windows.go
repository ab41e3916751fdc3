package console

import (
	"os"

	"golang.org/x/sys/windows"
)

func alert(text string) {
	if redirected(os.Stderr) { // to a console, a file or a pipe
		return
	}
	if message, err := windows.UTF16PtrFromString(text); err == nil {
		const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
		_, _ = windows.MessageBox(0, message, windows.StringToUTF16Ptr("Wingmates"), style) // there is nowhere left to complain
	}
}
