package tomltree

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// These tell where parsing can begin again after a syntax error. A line that ends in a comma is
// still inside a list or a table.
var (
	headerLine = regexp.MustCompile(`^\s*\[+\s*\pL`)
	keyLine    = regexp.MustCompile(`^\s*[\pL"'][^={\[#]*=.*[^,\s]\s*$`)
)

// parse reads the whole text. The parser stops at a syntax error, so it is started again further on.
func (b *builder) parse() {
	unblamed := 0 // a line that is tried twice is blamed once
	for b.start < len(b.text) && !b.report.Full() {
		parsed := b.parseOn()
		syntax, failed := errors.AsType[*unstable.ParserError](b.parser.Error())
		if !failed {
			return
		}
		// The highlight is a part of the text, so their capacities tell where it begins.
		offset := max(b.start, min(len(b.text), cap(b.text)-cap(syntax.Highlight)))
		begin, end := b.lineAround(offset)
		if strings.Contains(syntax.Message, "terminated") {
			offset = end // the parser points at the file's last byte, which is not at fault
		}
		if begin >= unblamed {
			b.report.Fail(b.nodeAt("", offset), "this is not valid TOML: %s", plainCause(string(b.text[begin:offset]), string(b.text[offset:end]), syntax.Message))
			unblamed = end + 1
		}
		b.table.node.Incomplete = true
		b.start = b.nextStart(begin, end)
		b.report.skip(string(b.text[min(parsed, b.start):b.start]))
	}
}

// parseOn reads from b.start up to the first syntax error, and returns how far it got.
func (b *builder) parseOn() (parsed int) {
	parsed = b.start
	b.parser.Reset(b.text[b.start:])
	for !b.report.Full() && b.parser.NextExpression() {
		if e := b.parser.Expression(); e.Kind == unstable.KeyValue {
			b.assign(b.table, e)
			parsed = b.start + int(e.Raw.Offset+e.Raw.Length)
		} else {
			b.table = b.header(e)
		}
	}
	return parsed
}

// nextStart returns where to go on after an error in the line from begin to end.
func (b *builder) nextStart(begin, end int) int {
	line := b.text[begin:end]
	if begin > b.start && (headerLine.Match(line) || keyLine.Match(line)) {
		return begin // the fault may be a bracket left open above, so the line gets a try of its own
	}
	lostHeader := headerLine.Match(line) // then the keys below it have no table to go to
	b.lostHeader = b.lostHeader || lostHeader
	for end < len(b.text) {
		begin, end = b.lineAround(end + 1)
		if line := b.text[begin:end]; headerLine.Match(line) || !lostHeader && keyLine.Match(line) {
			return begin
		}
	}
	return len(b.text)
}

func (b *builder) lineAround(offset int) (begin, end int) {
	rest, _, _ := bytes.Cut(b.text[offset:], []byte("\n"))
	return bytes.LastIndexByte(b.text[:offset], '\n') + 1, offset + len(rest)
}
