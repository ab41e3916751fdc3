package script

import (
	"fmt"
	"slices"

	"wingmates/world/internal/tomltree"
)

// A Survey is the format as the compiler reads it: a Form for each kind of table, by the name that messages give it.
// The JSON Schema is made from one.
type Survey map[string]*Form

// FileForm is the name of the Form of a whole file.
const FileForm = "file"

// A Form is what the compiler asks of one kind of table.
type Form struct {
	Keys     map[string]*Key
	Required [][]string        // one key of each group
	Implied  map[string]string // by a key, another that it needs
}

// A Key is what the compiler accepts for one key.
type Key struct {
	Takes   Takes
	Items   int    // how long a list of such values may be; 0 if it takes no list
	Default string // as in JSON; empty if there is none, or if it depends on other keys

	Least, Most int64 // of a Number, in thousandths
	Whole       bool
	Unit        string
	Length      int      // of Text, in characters; 0 for any
	Kind        string   // what its names stand for, or its table's Form
	Names       []string // the built-in ones
}

// Takes is the sort of value that a key takes.
type Takes uint8

// The sorts of value.
const (
	Number Takes = iota + 1 // or a list of one for each grade
	Flag
	Text
	Choice      // one of Names
	Name        // one of Names, or one that the file defines
	Definition  // a Name, or a Table
	Table       // of the Form called Kind
	NamedTables // a table of those
)

// Survey compiles missions, and notes all that the compiler asks of them. It asks a table for every
// key that it knows, so the missions need not set each, but together they must hold every kind of table.
func (l *Library) Survey(missions map[string][]byte) (Survey, error) {
	survey := Survey{}
	for name, source := range missions {
		var report tomltree.Report
		c := l.newCompiler(tomltree.Parse(name, source, listKeys, &report), 0, &report)
		c.survey = survey
		c.readFile(new(Mission).read)
		if err := report.Err(); err != nil {
			return nil, err
		}
	}
	return survey, survey.check()
}

func (s Survey) check() error {
	for what, form := range s {
		for name, key := range form.Keys {
			if key.Takes == 0 {
				return fmt.Errorf("nothing describes the key %q of a %s", name, what)
			}
			holdsTables := key.Takes == Definition || key.Takes == Table || key.Takes == NamedTables
			if holdsTables && s[key.Kind] == nil {
				return fmt.Errorf("no surveyed mission has a %s", key.Kind)
			}
		}
	}
	return nil
}

// describe lets a reader say what it accepts for a key, if a survey is being made.
func (t *table) describe(key string, say func(*Key)) {
	if t.form == nil {
		return
	}
	if t.form.Keys[key] == nil {
		t.form.Keys[key] = &Key{}
	}
	say(t.form.Keys[key])
}

// add joins what was asked of one table to what was asked of the others of its kind, so that the Form suits them all.
func (s Survey) add(what string, form *Form) {
	known := s[what]
	if known == nil {
		s[what] = form
		return
	}
	known.Required = slices.DeleteFunc(known.Required, func(group []string) bool {
		return !slices.ContainsFunc(form.Required, func(other []string) bool { return slices.Equal(group, other) })
	})
	for name, key := range form.Keys {
		switch was := known.Keys[name]; {
		case was == nil || was.Takes == 0:
			known.Keys[name] = key
		case key.Takes != 0:
			was.Least, was.Most = min(was.Least, key.Least), max(was.Most, key.Most)
			if was.Default != key.Default {
				was.Default = ""
			}
		}
	}
}

// finishForm hands the survey what was asked of this table.
func (t *table) finishForm() {
	for _, key := range t.asked {
		t.describe(key, func(k *Key) {
			// Where it matters whether a number is set at all, 0 only stands in for it.
			if k.Default == "0" && slices.Contains(t.probed, key) {
				k.Default = ""
			}
		})
	}
	t.survey.add(t.what, t.form)
}
