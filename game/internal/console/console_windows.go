package console

import (
	"context"
	"log"
	"os"
	"syscall"
	"time"
)

const (
	parentProcess = ^uintptr(0)
	// goodbyeTime is about as long as Windows waits for a program whose console is being closed.
	goodbyeTime = 5 * time.Second
)

func attach(ctx context.Context) context.Context {
	kernel := syscall.NewLazyDLL("kernel32.dll")
	outputGiven, errorsGiven := redirected(os.Stdout), redirected(os.Stderr)
	// This fails after a double-click, and in a plain `go build`, which has a console already.
	if attached, _, _ := kernel.NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return ctx
	}
	if screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		if !outputGiven {
			os.Stdout = screen
		}
		if !errorsGiven {
			os.Stderr = screen
			log.SetOutput(screen)
		}
	}
	// Attaching drops the handler by which Go turns Ctrl+C into a signal.
	ctx, interrupt := context.WithCancel(ctx)
	handler := syscall.NewCallback(func(uintptr) uintptr {
		interrupt()
		time.Sleep(goodbyeTime) // the process may be ended as soon as this returns
		return 1
	})
	_, _, _ = kernel.NewProc("SetConsoleCtrlHandler").Call(handler, 1)
	return ctx
}

func redirected(f *os.File) bool {
	if f == nil {
		return false
	}
	kind, err := syscall.GetFileType(syscall.Handle(f.Fd()))
	return err == nil && kind != syscall.FILE_TYPE_UNKNOWN
}
