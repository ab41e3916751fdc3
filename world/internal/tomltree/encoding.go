package tomltree

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const byteOrderMark = "\ufeff"

// invisible finds the characters that a name may not have, and that are harmless when read as Windows-1252.
// Files with stray bytes were once read that way throughout, and must still load.
var invisible = regexp.MustCompile(`[\x{200B}\x{200E}\x{200F}\x{2028}-\x{202E}\x{2060}-\x{206F}\x{FEFF}]`)

// plainText returns source as UTF-8 with no byte-order mark and with LF line ends, and calls warn for
// each line that may be garbled. The no-break spaces that come with text pasted from a web page become plain ones.
func plainText(source []byte, warn func(line int, cause string)) []byte {
	if !slices.ContainsFunc(source, needsDecoding) {
		return source
	}
	if wide := wideEncoding(source); wide != nil {
		source, _ = wide.NewDecoder().Bytes(source) // these decoders do not fail: they write U+FFFD
	}
	isUTF8, hasStrays := mostlyUTF8(source), !utf8.Valid(source)
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(string(source), byteOrderMark))
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		decoded, doubt := decodeLine(line, isUTF8)
		if doubt != "" {
			warn(i+1, doubt)
		}
		if hasStrays {
			decoded = invisible.ReplaceAllString(decoded, "")
		}
		lines[i] = strings.ReplaceAll(decoded, "\u00a0", " ")
	}
	return []byte(strings.Join(lines, "\n"))
}

func needsDecoding(b byte) bool { return b == 0 || b == '\r' || b >= utf8.RuneSelf }

// wideEncoding recognises UTF-16 and UTF-32. TOML begins with an ASCII character, so the zeros
// beside it give them away where there is no byte-order mark.
func wideEncoding(source []byte) encoding.Encoding {
	has := func(offset int, mark string) bool {
		return bytes.HasPrefix(source[min(offset, len(source)):], []byte(mark))
	}
	switch {
	case has(0, "\x00\x00"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case has(0, "\xff\xfe\x00\x00"), has(1, "\x00\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case has(0, "\xfe\xff"), has(0, "\x00"):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case has(0, "\xff\xfe"), has(1, "\x00"):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return nil
}

// mostlyUTF8 tells UTF-8 with stray bytes from a code page, whose letters seldom form UTF-8 by chance.
func mostlyUTF8(source []byte) bool {
	lead := 0
	for rest := source; len(rest) > 0; {
		r, size := utf8.DecodeRune(rest)
		switch {
		case size > 1:
			lead++
		case r == utf8.RuneError:
			lead--
		}
		rest = rest[size:]
	}
	return lead >= 0 || bytes.HasPrefix(source, []byte(byteOrderMark))
}

// decodeLine returns a line as UTF-8, and why it may not be what its author sees, if there is a reason.
func decodeLine(line string, isUTF8 bool) (decoded, doubt string) {
	if utf8.ValidString(line) {
		return line, earlierDamage(line)
	}
	var text strings.Builder
	var strays []byte
	for line != "" {
		r, size := utf8.DecodeRuneInString(line)
		if line[0] >= utf8.RuneSelf && (size == 1 || !isUTF8) {
			r, size, strays = charmap.Windows1252.DecodeByte(line[0]), 1, append(strays, line[0])
		}
		text.WriteRune(r)
		line = line[size:]
	}
	if isUTF8 {
		return text.String(), fmt.Sprintf("the byte 0x%X is not UTF-8, and was read as %q; remove it or type it again", strays[0], string(charmap.Windows1252.DecodeByte(strays[0])))
	}
	return text.String(), fmt.Sprintf("this line is not UTF-8, and was read as Windows-1252: %.60q; save the file as UTF-8", strings.TrimSpace(text.String()))
}

// earlierDamage finds the marks that another program leaves when it saves a file that it has misread.
func earlierDamage(line string) string {
	if strings.ContainsRune(line, utf8.RuneError) {
		return "a character on this line is damaged (U+FFFD); type it again, and save the file as UTF-8"
	}
	meant, err := charmap.Windows1252.NewEncoder().String(line)
	if err == nil && meant != line && utf8.ValidString(meant) {
		return fmt.Sprintf("this line looks garbled by a wrong encoding; did you mean %.60q?", strings.TrimSpace(meant))
	}
	return ""
}
