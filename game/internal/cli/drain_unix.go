//go:build unix

package cli

import (
	"os"
	"os/signal"
	"syscall"
)

func notifyOfDrain(signals chan<- os.Signal) { signal.Notify(signals, syscall.SIGUSR1) }
