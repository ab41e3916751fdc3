package store

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

// asText takes a number too, as in nick = 47.
func asText(v value) (string, error) {
	switch v := v.(type) {
	case int64:
		return strconv.FormatInt(v, 10), nil
	case string:
		if utf8.RuneCountInString(v) > maxTextLength {
			return "", fmt.Errorf("it must have at most %d characters", maxTextLength)
		}
		if strings.ContainsFunc(v, func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }) {
			return "", errors.New("it must be one line of plain text")
		}
		return v, nil
	}
	return "", errors.New("it must be text in quotes")
}

// asNumber takes 80, 80.0, "80" and "80%".
func asNumber(v value, least, most int64) (int64, error) {
	n, ok := v.(int64)
	switch v := v.(type) {
	case float64:
		n, ok = int64(v), v == math.Trunc(v) && math.Abs(v) < 1<<53
	case string:
		parsed, err := strconv.ParseInt(strings.Trim(v, " %"), 10, 64)
		n, ok = parsed, err == nil
	}
	if !ok || n < least || n > most {
		return 0, fmt.Errorf("it must be a whole number from %d to %d", least, most)
	}
	return n, nil
}

func asFlag(v value) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(fmt.Sprint(v))) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, errors.New("it must be true or false")
}

// asChoice returns the index of one of names. Where they include "on" and "off", true and false do too.
func asChoice(v value, names []string) (int, error) {
	name := fmt.Sprint(v)
	if i := slices.Index(names, name); i >= 0 {
		return i, nil // as the game writes it, and some thousand times in a file of scores
	}
	if on, err := asFlag(v); err == nil {
		name = map[bool]string{true: "on", false: "off"}[on]
	}
	i := slices.IndexFunc(names, func(n string) bool { return sameName(n, name) })
	if i < 0 {
		return 0, fmt.Errorf("it must be one of %s", strings.Join(names, ", "))
	}
	return i, nil
}

// asList takes a single text for a list of one.
func asList(v value) ([]string, error) {
	var list []string
	for _, item := range asItems(v) {
		text, err := asText(item)
		if err != nil {
			return nil, errors.New("it must be a list of short texts in quotes")
		}
		list = append(list, text)
	}
	return list, nil
}

// asTime takes a date with no zone or no hour too. Anything else is the zero time.
func asTime(v value) time.Time {
	switch v := v.(type) {
	case time.Time:
		return v
	case toml.LocalDateTime:
		return v.AsTime(time.Local)
	case toml.LocalDate:
		return v.AsTime(time.Local)
	}
	return time.Time{}
}
