package tomltree

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// MaxDepth is how deeply tables and lists may nest.
const MaxDepth = 16

// largestNumber is beyond every limit of the format, and far from overflow.
const largestNumber = 1e12

// Parse reads a whole file. Its errors begin with the file's name and the line.
func Parse(file string, source []byte) (*Node, error) {
	text, err := plainText(source)
	if err != nil {
		return nil, fmt.Errorf("%s:1: this is not text; save it as UTF-8: %w", file, err)
	}
	b := builder{root: &Node{File: file, Line: 1}}
	for offset, character := range text {
		if character == '\n' {
			b.lineEnds = append(b.lineEnds, offset)
		}
	}
	b.parser.Reset(text)
	table := place{node: b.root}
	for b.err == nil && b.parser.NextExpression() {
		if e := b.parser.Expression(); e.Kind == unstable.KeyValue {
			b.assign(table, e)
		} else {
			table = b.header(e)
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](b.parser.Error()); ok {
		// The highlight is a part of text, so their capacities tell where it begins.
		offset := cap(text) - cap(syntax.Highlight)
		b.fail(b.node("", offset), "this is not valid TOML: %s", plainCause(text[min(offset, len(text)):], syntax.Message))
	}
	return b.root, b.err
}

// plainCause words the commonest slips for someone who is new to TOML. Rest is the text from the slip on.
func plainCause(rest []byte, message string) string {
	switch first, _ := utf8.DecodeRune(rest); {
	case strings.ContainsRune("“”„‘’«»", first):
		return `it has curly quotes; use straight ones, as in "text"`
	case first == ',' && len(rest) > 1 && unicode.IsDigit(rune(rest[1])):
		return "write a fraction with a point, as in 1.5, and a list in brackets, as in [1, 5]"
	case unicode.IsLetter(first) && strings.Contains(message, "at start of value"):
		return `text needs quotes, as in "text", and a switch is true or false`
	}
	return message
}

// A builder grows the tree, and keeps the first error.
type builder struct {
	parser   unstable.Parser
	lineEnds []int
	root     *Node
	err      error
}

// A place is a node and how deep it lies.
type place struct {
	node  *Node
	depth int
}

func (b *builder) fail(at *Node, format string, arguments ...any) {
	if b.err == nil {
		b.err = at.Errorf(format, arguments...)
	}
}

func (b *builder) node(key string, offset int) *Node {
	line, _ := slices.BinarySearch(b.lineEnds, offset)
	return &Node{Key: key, File: b.root.File, Line: line + 1}
}

func (b *builder) below(parent place, child *Node) place {
	if parent.depth >= MaxDepth {
		b.fail(child, "tables and lists may nest at most %d deep", MaxDepth)
	}
	return place{child, parent.depth + 1}
}

// add puts child in a table, unless its key is taken, and returns the key's value.
func (n *Node) add(child *Node) *Node {
	if earlier := n.byKey[child.Key]; earlier != nil {
		return earlier
	}
	if n.byKey == nil {
		n.byKey = map[string]*Node{}
	}
	n.byKey[child.Key], n.Children = child, append(n.Children, child)
	return child
}

// walk follows a dotted key to the table that holds its last part, and makes a node for that part.
func (b *builder) walk(table place, keys unstable.Iterator) (place, *Node) {
	for {
		keys.Next()
		part := b.node(Fold(string(keys.Node().Data)), int(keys.Node().Raw.Offset))
		if keys.IsLast() || b.err != nil {
			return table, part
		}
		next := table.node.add(part)
		if next.Kind == List && len(next.Children) > 0 {
			next = next.Children[len(next.Children)-1]
		}
		if next.Kind != Table {
			b.twice(part, next)
		}
		table = b.below(table, next)
	}
}

func (b *builder) twice(again, first *Node) {
	b.fail(again, "%q is already set on line %d; remove or rename one", again.Key, first.Line)
}

// header opens the table of a [name] or [[name]] line.
func (b *builder) header(e *unstable.Node) place {
	parent, table := b.walk(place{node: b.root}, e.Key())
	if e.Kind == unstable.ArrayTable {
		list := parent.node.add(&Node{Kind: List, Key: table.Key, File: table.File, Line: table.Line})
		if list.Kind != List {
			b.twice(table, list)
		}
		list.Children = append(list.Children, table)
		return b.below(parent, table)
	}
	kept := parent.node.add(table)
	if kept.Kind != Table || kept.declared {
		b.twice(table, kept)
	}
	kept.declared = true
	return b.below(parent, kept)
}

func (b *builder) assign(table place, e *unstable.Node) {
	parent, value := b.walk(table, e.Key())
	if earlier := parent.node.add(value); earlier != value {
		b.twice(value, earlier)
	}
	b.fill(b.below(parent, value), e.Value())
}

func (b *builder) fill(at place, value *unstable.Node) {
	n := at.node
	switch value.Kind {
	case unstable.String:
		n.Kind, n.Text = Text, string(value.Data)
	case unstable.Bool:
		n.Kind = Bool
		if string(value.Data) == "true" {
			n.Value = 1
		}
	case unstable.Integer, unstable.Float:
		b.number(n, string(value.Data))
	case unstable.InlineTable:
		for pairs := value.Children(); b.err == nil && pairs.Next(); {
			b.assign(at, pairs.Node())
		}
	case unstable.Array:
		n.Kind = List
		for items := value.Children(); b.err == nil && items.Next(); {
			item := b.node(n.Key, int(items.Node().Raw.Offset))
			item.Line = max(item.Line, n.Line) // the parser gives no place for a list
			n.Children = append(n.Children, item)
			b.fill(b.below(at, item), items.Node())
		}
	default:
		b.fail(n, "%q is a date or a time of day; write times as seconds, such as 90", n.Key)
	}
}

// number rounds to thousandths. Parsing and one multiplication are exact to the bit on
// every target, and no float goes further than this.
func (b *builder) number(n *Node, text string) {
	n.Kind, n.Text = Number, text
	value, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	if whole, notWhole := strconv.ParseInt(text, 0, 64); notWhole == nil {
		value, err = float64(whole), nil
	}
	if err != nil || math.IsNaN(value) || math.Abs(value) > largestNumber {
		b.fail(n, "%q is not a usable number", n.Key)
		return
	}
	n.Value = int64(math.Round(value * One))
}
