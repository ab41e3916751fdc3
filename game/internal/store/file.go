package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"

	"github.com/pelletier/go-toml/v2"
)

const (
	// format is the number of the layout that this version reads and writes. It rises only when
	// an older version would misread a file; added keys do not need it.
	format = 1

	maxFileBytes = 8 << 20 // some 60,000 scores
	maxSetAside  = 100
)

// file describes one saved file.
type file struct {
	name, header string
	// problem describes what a save would lose of a well-formed file, or returns "".
	problem func(table) string
}

// contents is what could be read of a file.
type contents struct {
	table  table
	text   string // the TOML that the table was read from
	damage string // why the file must be set aside before it is written, or ""
	newer  bool   // a later version wrote it, so it must not be written
}

// load reads a file, and tells the player if it cannot be used as it is.
func (s *Store) load(f file) contents {
	c, err := s.read(f)
	switch {
	case err != nil:
		s.notice(fmt.Sprintf("Cannot read %s (%s), so the game starts without it.", f.name, cause(err)))
	case c.newer:
		s.notice(fmt.Sprintf("A newer Wingmates wrote %s, so this one leaves it as it is and saves nothing there.", f.name))
	}
	return c
}

func (s *Store) read(f file) (contents, error) {
	data, err := s.backend.read(f.name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return contents{table: table{}}, nil
	case err != nil:
		return contents{table: table{}}, err
	case len(data) > maxFileBytes:
		return contents{table: table{}, damage: "it is larger than 8 MB"}, nil
	}
	c := parse(data)
	if v, ok := c.table.get("format"); ok {
		n, err := asNumber(v, 1, math.MaxInt64)
		c.newer = n > format
		if err != nil {
			c.damage = "its format is not a number from 1 up"
		}
	}
	if c.damage == "" && f.problem != nil {
		c.damage = f.problem(c.table)
	}
	return c, nil
}

// update changes a file under the lock, and reports whether it could.
func (s *Store) update(f file, change func(table)) bool {
	err := s.rewrite(f, change)
	if err != nil && !errors.Is(err, errNewer) {
		s.notice(fmt.Sprintf("Cannot save %s (%s), so changes last only until you quit.", f.name, cause(err)))
		if c := s.load(f); c.damage != "" {
			s.notice(fmt.Sprintf("Not all of %s can be used: %s.", f.name, c.damage))
		}
	}
	return err == nil
}

var errNewer = errors.New("written by a newer version")

func (s *Store) rewrite(f file, change func(table)) error {
	unlock, err := s.backend.lock()
	if err != nil {
		return err
	}
	defer unlock()
	c, err := s.read(f)
	if err != nil {
		return err
	}
	if c.newer {
		s.load(f)
		return errNewer
	}
	before, _ := toml.Marshal(c.table) // should this fail, so will the next
	comments := commentsOf(c.text, c.table, f.header)
	change(c.table)
	c.table.set("format", format)
	after, err := toml.Marshal(c.table)
	if err != nil || c.damage == "" && bytes.Equal(before, after) {
		return err
	}
	data := []byte(f.header + comments.into(string(after), c.table))
	switch {
	case len(data) > maxFileBytes:
		return errors.New("it would be larger than 8 MB")
	case c.damage != "":
		return s.replaceDamaged(f.name, data, c.damage)
	}
	return s.backend.write(f.name, data)
}

// replaceDamaged first sets a copy aside. The file itself stays until its replacement is whole, so
// a full disk or a crash at any step loses nothing.
func (s *Store) replaceDamaged(name string, data []byte, damage string) error {
	aside, err := s.asideName(name)
	if err != nil {
		return err
	}
	if err := s.backend.copy(name, aside); err != nil {
		return err
	}
	if err := s.backend.write(name, data); err != nil {
		_ = s.backend.remove(aside) // or else every failed save would leave one more copy
		return err
	}
	s.notice(fmt.Sprintf("Not all of %s can be used: %s; the file as it was is now %s.", name, damage, aside))
	return nil
}

func (s *Store) asideName(name string) (string, error) {
	for n := 1; n <= maxSetAside; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", name, n)
		if _, err := s.backend.read(aside); errors.Is(err, fs.ErrNotExist) {
			return aside, nil
		}
	}
	return "", fmt.Errorf("%d damaged copies lie beside it already", maxSetAside)
}

// cause drops the names of temporary files, which would make one trouble look like many.
func cause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}
