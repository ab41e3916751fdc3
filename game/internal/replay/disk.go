package replay

import (
	"slices"
	"sync"
)

// files is where replays lie: a folder, or a browser's database. Names have slashes.
type files interface {
	// list returns the names of the replays at the top and in the folder of recent ones.
	list() ([]stamped, error)
	// read stops just past MaxBytes.
	read(name string) ([]byte, error)
	// create fails with fs.ErrExist for a name that is taken.
	create(name string, data []byte) error
	append(name string, data []byte) error
	// replace changes a file whole or not at all.
	replace(name string, data []byte) error
	// rename fails like create.
	rename(from, to string) error
	remove(name string) error
}

// stamped is a file's name, and something that changes when the file does.
type stamped struct {
	name  string
	stamp int64
}

// A disk does work on files in the order in which it was asked for, one piece at a time. It has a
// goroutine only while there is work.
type disk struct {
	files files

	mutex    sync.Mutex
	idle     chan struct{} // closes when the last piece of work is done; nil before the first
	problems []string
	told     int // how many of them have been handed out
}

// later does work in the background. Its error becomes a problem.
func (d *disk) later(work func(files) error) {
	done := make(chan struct{})
	d.mutex.Lock()
	before := d.idle
	d.idle = done
	d.mutex.Unlock()
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		if err := work(d.files); err != nil {
			d.note(err.Error())
		}
	}()
}

// now does work after all that was asked for before, and waits for it.
func (d *disk) now(work func(files) error) error {
	result := make(chan error, 1)
	d.later(func(files files) error {
		result <- work(files)
		return nil
	})
	return <-result
}

func (d *disk) busy() bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	select {
	case <-d.idle:
		return false
	default:
		return d.idle != nil
	}
}

func (d *disk) note(problem string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !slices.Contains(d.problems, problem) {
		d.problems = append(d.problems, problem)
	}
}

// news returns the problems that have come up since the last call. None is given twice.
func (d *disk) news() []string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	fresh := d.problems[d.told:]
	d.told = len(d.problems)
	return fresh
}
