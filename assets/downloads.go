package assets

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// listing names the files of a folder, one to a line, for a browser, which cannot look.
	listing = "index.txt"

	firstPause, longestPause = 250 * time.Millisecond, 4 * time.Second
	mostTries                = 12 // half a minute's worth
	giveUpFor                = 15 * time.Second
)

// downloads is a folder as a browser has it. A few files are built in, and the rest are fetched
// from beside the page and kept for a while.
type downloads struct {
	builtIn fs.FS
	get     func(name string) ([]byte, error) // gives fs.ErrNotExist if it is no use asking again
	room    int                               // in bytes

	mu    sync.Mutex
	files []*download // the one that was last asked for comes last
}

type download struct {
	name  string
	done  chan struct{} // once it is closed, the rest can be read
	bytes []byte
	err   error
	ended time.Time
}

func (d *download) isDone() bool {
	select {
	case <-d.done:
		return true
	default:
		return false
	}
}

// failed reports whether the server could not be reached.
func (d *download) failed() bool {
	return d.isDone() && d.err != nil && !errors.Is(d.err, fs.ErrNotExist)
}

// Fetch asks for a file in the background, and reports whether opening it would now return at once.
func (ds *downloads) Fetch(name string) bool {
	d := ds.request(name)
	return d.isDone() && !d.failed()
}

// Open waits for a file.
func (ds *downloads) Open(name string) (fs.File, error) {
	content, err := ds.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return memoryFile{bytes.NewReader(content)}, nil
}

// ReadFile waits for a file, and returns the bytes that are kept.
func (ds *downloads) ReadFile(name string) ([]byte, error) {
	d := ds.request(name)
	<-d.done
	return d.bytes, d.err
}

// Glob matches the names in the folder's listing.
func (ds *downloads) Glob(pattern string) (names []string, err error) {
	list, err := ds.ReadFile(listing)
	for name := range strings.FieldsSeq(string(list)) {
		if matches, _ := path.Match(pattern, name); matches {
			names = append(names, name)
		}
	}
	return names, err
}

func (ds *downloads) request(name string) *download {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	var d *download
	if i := slices.IndexFunc(ds.files, func(d *download) bool { return d.name == name }); i >= 0 {
		d = ds.files[i]
		ds.files = slices.Delete(ds.files, i, i+1)
	}
	if d == nil || d.failed() && time.Since(d.ended) > giveUpFor {
		ds.makeRoom()
		d = ds.start(name)
	}
	ds.files = append(ds.files, d)
	return d
}

func (ds *downloads) start(name string) *download {
	d := &download{name: name, done: make(chan struct{})}
	d.bytes, d.err = fs.ReadFile(ds.builtIn, name)
	if d.err == nil {
		close(d.done)
		return d
	}
	go func() {
		defer close(d.done)
		for try, pause := 1, firstPause; ; try, pause = try+1, min(2*pause, longestPause) {
			d.bytes, d.err = ds.get(name)
			if d.err == nil || errors.Is(d.err, fs.ErrNotExist) || try == mostTries {
				d.ended = time.Now()
				return
			}
			time.Sleep(pause)
		}
	}()
	return d
}

// makeRoom forgets the files that were asked for longest ago. The listing stays, since nobody waits for it twice.
func (ds *downloads) makeRoom() {
	taken := 0
	for i, d := range slices.Backward(ds.files) {
		if !d.isDone() || d.name == listing {
			continue
		}
		taken += len(d.bytes)
		if taken > ds.room {
			ds.files = slices.Delete(ds.files, i, i+1)
		}
	}
}

type memoryFile struct{ *bytes.Reader }

func (memoryFile) Stat() (fs.FileInfo, error) { return nil, errors.ErrUnsupported }
func (memoryFile) Close() error               { return nil }
