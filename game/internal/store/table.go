package store

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// value is whatever TOML can hold. Files are read untyped so that one bad value spoils only
// itself, and so that keys which this version does not know can be written back.
type value = any

// table is a TOML table. Its methods take dotted paths, and match keys as people type them.
type table map[string]value

// find returns the key as the file spells it.
func (t table) find(key string) string {
	if _, ok := t[key]; ok {
		return key
	}
	for _, spelt := range slices.Sorted(maps.Keys(t)) {
		if sameName(spelt, key) {
			return spelt
		}
	}
	return key
}

var nameVariants = strings.NewReplacer("-", "", "_", "", " ", "", "color", "colour")

func sameName(a, b string) bool { return plainName(a) == plainName(b) }

// plainName also narrows the wide letters of an input method.
func plainName(name string) string {
	return nameVariants.Replace(strings.ToLower(norm.NFKC.String(name)))
}

func (t table) get(path string) (value, bool) {
	key, rest, nested := strings.Cut(path, ".")
	v, ok := t[t.find(key)]
	if !nested {
		return v, ok
	}
	return asTable(v).get(rest)
}

func (t table) set(path string, v value) {
	key, rest, nested := strings.Cut(path, ".")
	key = t.find(key)
	if !nested {
		t[key] = v
		return
	}
	if asTable(t[key]) == nil {
		t[key] = table{}
	}
	asTable(t[key]).set(rest, v)
}

// asTable returns nil for anything but a table.
func asTable(v value) table {
	if t, ok := v.(table); ok {
		return t
	}
	t, _ := v.(map[string]value)
	return t
}
