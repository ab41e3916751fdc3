package store

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// DecodeText returns a file as UTF-8 with plain line ends, however an editor saved it.
func DecodeText(data []byte) string {
	if decoded, err := encodingOf(data).NewDecoder().Bytes(data); err == nil {
		data = decoded
	}
	text := strings.TrimSuffix(strings.TrimPrefix(string(data), "\ufeff"), "\x1a")
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	if utf8.ValidString(text) {
		return text
	}
	// Line by line, so that one stray byte does not garble the UTF-8 in other lines.
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if !utf8.ValidString(line) {
			lines[i], _ = charmap.Windows1252.NewDecoder().String(line) // every byte has a character
		}
	}
	return strings.Join(lines, "\n")
}

// encodingOf goes by the byte-order mark, or else by where the zeros of a first ASCII letter lie.
// It leaves alone what has one byte to a letter.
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
	}
	return encoding.Nop
}
