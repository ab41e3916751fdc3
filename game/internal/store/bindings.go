package store

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/input"
)

// control is a key or a pad button.
type control interface {
	comparable
	fmt.Stringer
}

// device reads and writes the bindings of one kind of control.
type device[C control] struct {
	section string
	shares  bool // the shared actions are bound once, in the first seat's section
	parse   func(string) (C, error)
	bound   func(*input.Bindings, input.Use) C
	clash   func(*input.Bindings, input.Use, C) (input.Use, bool)
	bind    func(*input.Bindings, input.Use, C) error
	spares  []C // for an added action whose default is taken, best first
}

// added reports whether an action is newer than the first release, so that a saved file may have
// given its default to something else.
func added(a input.Action) bool { return a > input.ListPlayers }

var (
	keyboard = device[ebiten.Key]{
		"keys", true, input.ParseKey, (*input.Bindings).Key, (*input.Bindings).KeyClash, (*input.Bindings).BindKey,
		[]ebiten.Key{
			ebiten.KeyBackslash, ebiten.KeyEqual, ebiten.KeyMinus, ebiten.KeyDigit0, ebiten.KeyDigit9, ebiten.KeyDigit8,
			ebiten.KeyDigit7, ebiten.KeyDigit6, ebiten.KeyDigit5,
		},
	}
	gamepad = device[input.Button]{
		"pad", false, input.ParseButton, (*input.Bindings).Button, (*input.Bindings).ButtonClash, (*input.Bindings).BindButton,
		[]input.Button{input.RightStick, input.LeftStick, input.LeftTrigger, input.RightTrigger, input.LeftShoulder, input.RightShoulder},
	}
)

func (d device[C]) uses() []input.Use {
	var uses []input.Use
	for seat := range input.Seats {
		for action := range input.ActionCount {
			if seat == 0 || !d.shares || !action.Shared() {
				uses = append(uses, input.Use{Seat: seat, Action: action})
			}
		}
	}
	return uses
}

func (d device[C]) path(u input.Use) string {
	return seatPath(u.Seat) + d.section + "." + u.Action.String()
}

// read applies the bindings in t to the defaults in b. If an edited value clashes with a default,
// the edit wins and the two swap, as they do on the Settings screen. An added action that the file
// does not name takes a spare instead, so that no key which the player gave up gains a new use.
func (d device[C]) read(t table, b *input.Bindings) (problems []string) {
	defaults := *b
	var edited []input.Use
	for _, u := range d.uses() {
		v, ok := t.get(d.path(u))
		if !ok {
			continue
		}
		want, err := d.parseValue(v)
		if err == nil && want != d.bound(&defaults, u) {
			if other, clash := d.clash(b, u, want); clash && slices.Contains(edited, other) {
				err = fmt.Errorf("%s is taken by %s", want, d.path(other))
			} else {
				err = d.bind(b, u, want)
			}
			if err == nil {
				edited = append(edited, u)
			}
		}
		if err != nil {
			problems = append(problems, fmt.Sprintf("%s is ignored: %v", d.path(u), err))
		}
	}
	for _, u := range d.uses() {
		old := d.bound(&defaults, u)
		other, moved := d.clash(b, u, old)
		_, saved := t.get(d.path(u))
		switch {
		case !moved || slices.Contains(edited, u):
		case added(u.Action) && !saved:
			d.giveSpare(b, u)
		default:
			problems = append(problems, fmt.Sprintf("%s is %s instead, because %s is taken by %s", d.path(u), d.bound(b, u), old, d.path(other)))
		}
	}
	return problems
}

// giveSpare binds the first spare that is free. With none free, u keeps what the swap has left it.
func (d device[C]) giveSpare(b *input.Bindings, u input.Use) {
	for _, spare := range d.spares {
		if _, taken := d.clash(b, u, spare); !taken && d.bind(b, u, spare) == nil {
			return
		}
	}
}

func (d device[C]) parseValue(v value) (control C, err error) {
	name, err := asText(v)
	if err != nil {
		return control, err
	}
	return d.parse(name)
}

// write treats the bindings as one setting: half of a swap would be a clash.
func (d device[C]) write(t table, b, was *input.Bindings) {
	changed := slices.ContainsFunc(d.uses(), func(u input.Use) bool { return d.bound(b, u) != d.bound(was, u) })
	for _, u := range d.uses() {
		if _, present := t.get(d.path(u)); changed || !present {
			t.set(d.path(u), d.bound(b, u).String())
		}
	}
}
