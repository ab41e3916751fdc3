package store

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// maxBadLines is how many lines may be dropped before a file counts as no TOML at all.
const maxBadLines = 12

// parse reads as much of a TOML file as it can. A line that is not TOML is dropped alone, and
// damage then says which.
func parse(data []byte) (t table, damage string) {
	lines := strings.Split(decodeText(data), "\n")
	var dropped []string
	for range 2*maxBadLines + 1 {
		t = table{}
		err := toml.Unmarshal([]byte(strings.Join(lines, "\n")), &t)
		if err == nil {
			if len(dropped) > 0 {
				damage = "it cannot make sense of " + strings.Join(dropped, ", ")
			}
			return t, damage
		}
		var at *toml.DecodeError
		if !errors.As(err, &at) || len(dropped) == maxBadLines {
			break
		}
		row, _ := at.Position()
		i := min(max(row, 1), len(lines)) - 1
		if plain := plainTyping.Replace(lines[i]); plain != lines[i] {
			lines[i] = plain
			continue
		}
		dropped = append(dropped, fmt.Sprintf("line %d (%s)", i+1, quote(strings.TrimSpace(lines[i]))))
		dropLine(lines, i)
	}
	return table{}, "it is not TOML"
}

// plainTyping undoes what word processors, input methods and joined files put into a line.
var plainTyping = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "＝", "=",
	"\u00a0", " ", "\u3000", " ", "\ufeff", "", "\u200b", "", "= True", "= true", "= False", "= false",
)

// dropLine blanks a line. A heading takes its section along, which would else join the one above.
func dropLine(lines []string, i int) {
	isHeading := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "[") }
	heading := isHeading(lines[i])
	lines[i] = ""
	for i++; heading && i < len(lines) && !isHeading(lines[i]); i++ {
		lines[i] = ""
	}
}

// decodeText returns a file as UTF-8 with plain line ends, however an editor saved it.
func decodeText(data []byte) string {
	if decoded, err := encodingOf(data).NewDecoder().Bytes(data); err == nil {
		data = decoded
	}
	text := strings.TrimSuffix(strings.TrimPrefix(string(data), "\ufeff"), "\x1a")
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}

// encodingOf goes by the byte-order mark, or else by where the zeros of a first ASCII letter lie.
func encodingOf(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xff\xfe"), len(data) > 1 && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), len(data) > 1 && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data), starts("\ufeff"):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// quote makes a piece of a file short and safe to show.
func quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return fmt.Sprintf("%q", text)
}
