package missions

import (
	"encoding/base64"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"

	"wingmates/game/internal/page"
)

// browser keeps each file as an item of local storage: in base 64, since a file need not be UTF-8.
type browser struct{}

const itemPrefix = "wingmates/missions/"

func openStorage(string) storage { return browser{} }

func (browser) path(string) string { return "" }

func (browser) list() (names []string, err error) {
	err = page.WithStorage(func(s js.Value) error {
		for i := range s.Get("length").Int() {
			if name, ours := strings.CutPrefix(s.Call("key", i).String(), itemPrefix); ours {
				names = append(names, name)
			}
		}
		return nil
	})
	slices.Sort(names)
	return names, err
}

func (browser) item(name string) (text string, err error) {
	err = page.WithStorage(func(s js.Value) error {
		item := s.Call("getItem", itemPrefix+name)
		if item.IsNull() {
			return fs.ErrNotExist
		}
		text = item.String()
		return nil
	})
	return text, err
}

func (b browser) version(name string) (version, error) {
	text, err := b.item(name)
	return version{size: int64(len(text))}, err
}

func (b browser) read(name string) ([]byte, error) {
	text, err := b.item(name)
	if err != nil {
		return nil, err
	}
	return base64.StdEncoding.DecodeString(text)
}

func (b browser) create(name string, data []byte) error {
	if _, err := b.item(name); err == nil {
		return fs.ErrExist
	}
	return page.WithStorage(func(s js.Value) error {
		s.Call("setItem", itemPrefix+name, base64.StdEncoding.EncodeToString(data))
		return nil
	})
}

func (browser) remove(name string) error {
	return page.WithStorage(func(s js.Value) error {
		s.Call("removeItem", itemPrefix+name)
		return nil
	})
}
