package cli

import (
	"os"
	"os/signal"
)

// drainOrder hears that a server is to be drained, by a signal or by a file that appears.
type drainOrder struct {
	file    string
	signals chan os.Signal
}

func awaitDrainOrder(file string) drainOrder {
	d := drainOrder{file, make(chan os.Signal, 1)}
	notifyOfDrain(d.signals)
	return d
}

func (d drainOrder) filed() bool {
	_, err := os.Stat(d.file)
	return err == nil
}

func (d drainOrder) close() { signal.Stop(d.signals) }
