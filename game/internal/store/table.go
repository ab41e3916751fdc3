package store

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// value is whatever TOML can hold. Files are read untyped so that one bad value spoils only
// itself, and so that keys which this version does not know can be written back.
type value = any

// table is a TOML table. Its methods take dotted paths, and match keys as people type them.
type table map[string]value

// find returns the key as the file spells it. Of two spellings, such as [Sound] and [sound], it
// prefers the one that holds the rest of the path.
func (t table) find(key, rest string) string {
	var spellings []string
	if _, exact := t[key]; exact {
		if rest == "" {
			return key
		}
		spellings = []string{key}
	}
	exact, plain := len(spellings), plainName(key)
	for spelt := range t {
		if spelt != key && plainName(spelt) == plain {
			spellings = append(spellings, spelt)
		}
	}
	slices.Sort(spellings[exact:])
	if len(spellings) > 1 {
		for _, spelt := range spellings {
			if _, holds := asTable(t[spelt]).get(rest); holds {
				return spelt
			}
		}
	}
	return append(spellings, key)[0]
}

func sameName(a, b string) bool { return plainName(a) == plainName(b) }

// plainName also narrows the wide letters of an input method.
func plainName(name string) string {
	return strings.ReplaceAll(strings.Map(plainLetter, norm.NFKC.String(name)), "color", "colour")
}

func plainLetter(r rune) rune {
	if r == '-' || r == '_' || r == ' ' {
		return -1
	}
	return unicode.ToLower(r)
}

func (t table) get(path string) (value, bool) {
	key, rest, nested := strings.Cut(path, ".")
	v, ok := t[t.find(key, rest)]
	if !nested {
		return v, ok
	}
	return asTable(v).get(rest)
}

func (t table) set(path string, v value) {
	key, rest, nested := strings.Cut(path, ".")
	key = t.find(key, rest)
	if !nested {
		t[key] = v
		return
	}
	t.section(key).set(rest, v)
}

// merge adds what t lacks of other, and reports whether that was all of it.
func (t table) merge(other table) (whole bool) {
	whole = true
	for key, v := range other {
		switch old, taken := t[key]; {
		case !taken:
			t[key] = v
		case asTable(old) == nil, asTable(v) == nil, !asTable(old).merge(asTable(v)):
			whole = false
		}
	}
	return whole
}

// asTable returns nil for anything but a table. A list of one counts, as [[sound]] for [sound].
func asTable(v value) table {
	switch v := v.(type) {
	case table:
		return v
	case map[string]value:
		return v
	case []value:
		if len(v) == 1 {
			return asTable(v[0])
		}
	}
	return nil
}

// asItems takes a single value for a list of one, as [score] for [[score]].
func asItems(v value) []value {
	if items, ok := v.([]value); ok || v == nil {
		return items
	}
	return []value{v}
}

// section returns the table under exactly that key, which it makes if need be.
func (t table) section(key string) table {
	if asTable(t[key]) == nil {
		t[key] = table{}
	}
	return asTable(t[key])
}
