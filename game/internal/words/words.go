// Package words holds what the menus call things.
package words

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"wingmates/net"
	"wingmates/world"
)

// The names of screens that several buttons lead to. A screen's title is its name in capitals.
const (
	SeatsScreen  = "Seats, bots and assist"
	ChooseRefit  = "Choose a refit"
	InviteScreen = "Invite friends"
)

// Term is a name, and a line that explains it.
type Term struct{ Name, Blurb string }

var difficulties = map[world.Difficulty]Term{
	world.Practice: {"Practice", "As Normal, but hits take no health. Keeps no high scores."},
	world.Easy:     {"Easy", "Fewer and slower bullets, for a first flight."},
	world.Normal:   {"Normal", "A fair fight. Keep moving."},
	world.Hard:     {"Hard", "Denser patterns, for pilots who know the missions."},
	world.Ace:      {"Ace", "The Armada holds nothing back."},
}

// Difficulty describes a difficulty.
func Difficulty(d world.Difficulty) Term { return difficulties[d] }

// Team names a team.
func Team(t world.Team) string {
	switch t {
	case world.Red:
		return "Red"
	case world.Blue:
		return "Blue"
	default:
		return "Any team"
	}
}

// Count returns a number with its noun, as in "1 pilot" and "2 pilots".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Seconds returns the whole seconds that a countdown shows: 0 only once it is over.
func Seconds(left time.Duration) int { return int(math.Ceil(left.Seconds())) }

// Minutes returns a length of time as a clock shows it: "3:07".
func Minutes(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

// Ping returns a round trip in milliseconds.
func Ping(d time.Duration) string { return fmt.Sprintf("%d ms", d.Milliseconds()) }

// Sentence gives an error's text its capital and its full stop. A text that begins with an address
// or a file name keeps its case.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	if word, _, _ := strings.Cut(text, " "); !strings.ContainsAny(strings.TrimRight(word, ".:"), ".:/") {
		first, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if last, _ := utf8.DecodeLastRuneInString(text); !strings.ContainsRune(".!?…", last) {
		text += "."
	}
	return text
}

// Error returns an error as a sentence.
func Error(err error) string {
	if EndsAsTyped(err) {
		return err.Error()
	}
	return Sentence(err.Error())
}

// EndsAsTyped reports whether an error ends in a player's own words, to which nothing may be added.
func EndsAsTyped(err error) bool {
	refusal, ok := errors.AsType[*net.Refusal](err)
	return ok && (refusal.Reason == net.Kicked || refusal.Reason == net.Banned)
}

// Details joins the parts that are not empty into one line.
func Details(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// List joins names as a sentence does: "Ada, Bo and Cy".
func List(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

// StillChoosing says who is yet to pick a refit.
func StillChoosing(names []string) string {
	switch {
	case len(names) == 1:
		return names[0] + " is still choosing"
	case len(names) > 3:
		return Count(len(names), "pilot") + " are still choosing"
	}
	return List(names) + " are still choosing"
}

// Player names the person in a seat, to begin a sentence or a label.
func Player(seat int) string { return fmt.Sprintf("Player %d", seat+1) }

// AddPlayer labels the button that puts a person in a seat.
func AddPlayer(seat int) string { return fmt.Sprintf("Add player %d", seat+1) }

// Leave labels the button that ends a match.
func Leave(solo bool) string {
	if solo {
		return "Main menu"
	}
	return "Leave the game"
}

// DailyRun is the name of the endless run that everybody shares for a day.
const DailyRun = "Daily run"

// Date words a daily run's date, which is written as in 20261225.
func Date(date int32) string {
	return time.Date(int(date/10000), time.Month(date/100%100), int(date%100), 0, 0, 0, 0, time.UTC).Format("2 January")
}

// DailyRunOf names the daily run of a date.
func DailyRunOf(date int32) string { return DailyRun + ", " + Date(date) }

// Place words a place among the high scores, or returns "" for 0.
func Place(place int) string {
	switch place {
	case 0:
		return ""
	case 1:
		return "A new high score!"
	}
	return fmt.Sprintf("Number %d among the high scores", place)
}
