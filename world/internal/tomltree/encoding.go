package tomltree

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// plainText returns source as UTF-8 with no byte-order mark and with LF line ends. The no-break
// spaces that come with text pasted from a web page become plain ones.
func plainText(source []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(guessEncoding(source).NewDecoder()), source)
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" "))
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n")), err
}

// guessEncoding is for files with no byte-order mark. TOML begins with an ASCII character,
// so a zero beside it gives UTF-16 away.
func guessEncoding(source []byte) encoding.Encoding {
	switch {
	case len(source) > 1 && source[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case len(source) > 1 && source[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(source):
		return unicode.UTF8
	default:
		return charmap.Windows1252
	}
}
