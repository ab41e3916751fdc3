package words

import "strconv"

// Watching says how many watch, or is "" if nobody does.
func Watching(watchers int) string {
	if watchers == 0 {
		return ""
	}
	return strconv.Itoa(watchers) + " watching"
}
