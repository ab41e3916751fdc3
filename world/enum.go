package world

import (
	"fmt"
	"strings"
)

// A new constant always goes last, so what a constant means is in a table and never in its order.

// enumerate lists the values of an enum that has count of them.
func enumerate[T ~uint8](count int) []T {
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
