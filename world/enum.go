package world

import (
	"fmt"
	"strings"
)

// A released constant keeps its value, so a new one goes last, just above its enum's count. What it
// means is therefore a row in a table, and never its place in the order. Each table is as long as
// the count, so a forgotten row is a zero one, which the tests refuse.

// enumerate lists the values of an enum that has count of them.
func enumerate[T ~uint8](count T) []T {
	values := make([]T, count)
	for i := range values {
		values[i] = T(i)
	}
	return values
}

// rowOf returns a value's row in its enum's table, or a zero row for an unknown value.
func rowOf[Row any, T ~uint8](table []Row, value T) Row {
	if int(value) >= len(table) {
		var unknown Row
		return unknown
	}
	return table[value]
}

// namesOf returns the names in a table, by value.
func namesOf[Row any](table []Row, name func(Row) string) []string {
	names := make([]string, len(table))
	for i, row := range table {
		names[i] = name(row)
	}
	return names
}

func nameOf[T ~uint8](names []string, value T) string {
	if int(value) >= len(names) {
		return "unknown"
	}
	return names[value]
}

func parseName[T ~uint8](names []string, kind string, text []byte, into *T) error {
	for i, name := range names {
		if strings.EqualFold(name, strings.TrimSpace(string(text))) {
			*into = T(i)
			return nil
		}
	}
	return fmt.Errorf("there is no %s %q: choose one of %s", kind, text, strings.Join(names, ", "))
}
