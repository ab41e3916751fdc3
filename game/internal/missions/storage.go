package missions

import "time"

// storage is where the files lie: a folder, or a browser's local storage. Any goroutine may use it.
type storage interface {
	// list returns the names in order. A folder that is not there has none.
	list() ([]string, error)
	version(name string) (version, error)
	// read stops just past the size of the largest mission.
	read(name string) ([]byte, error)
	// create fails with fs.ErrExist if the name is taken.
	create(name string, data []byte) error
	remove(name string) error
	path(name string) string
}

// version tells, without reading a file, that it has changed.
type version struct {
	size     int64
	modified time.Time
}

// coarsestClock is more than the two seconds to which FAT rounds a file's time.
const coarsestClock = 3 * time.Second

// settled reports whether any further save would give the file another version.
func (v version) settled() bool { return time.Since(v.modified) > coarsestClock }
