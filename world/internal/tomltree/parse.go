package tomltree

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxDepth is how deeply tables and lists may nest.
const maxDepth = 16

// largestNumber is beyond every limit of the format, and far from overflow.
const largestNumber = 1e12

// Parse reads as much of a file as it can, and tells report of the rest. Lists names the keys that
// take several tables, for whoever writes [name] twice.
func Parse(file string, source []byte, lists []string, report *Report) *Node {
	b := builder{root: &Node{File: file, Line: 1}, lists: lists, report: report}
	b.table = place{node: b.root}
	b.text = plainText(source, func(line int, cause string) { report.Warn(&Node{File: file, Line: line}, "%s", cause) })
	for offset, character := range b.text {
		if character == '\n' {
			b.lineEnds = append(b.lineEnds, offset)
		}
	}
	b.parse()
	return b.root
}

// A builder grows the tree. What does not fit in the tree is read into nodes outside it.
type builder struct {
	parser   unstable.Parser
	text     []byte
	start    int // where in text the parser began
	lineEnds []int
	lists    []string
	root     *Node
	table    place // that the last header opened
	report   *Report

	lostHeader bool // a header could not be parsed, so a table that none declares may have lost its keys
}

// A place is a node and how deep it lies.
type place struct {
	node  *Node
	depth int
}

func (b *builder) node(key string, parsed *unstable.Node) *Node {
	return b.nodeAt(key, b.start+int(parsed.Raw.Offset))
}

func (b *builder) nodeAt(key string, offset int) *Node {
	line, _ := slices.BinarySearch(b.lineEnds, offset)
	return &Node{Key: key, File: b.root.File, Line: line + 1}
}

func (b *builder) below(parent place, child *Node) place {
	if parent.depth == maxDepth {
		b.report.Fail(child, "tables and lists may nest at most %d deep", maxDepth)
	}
	if parent.depth >= maxDepth {
		child = b.nodeAt(child.Key, 0)
	}
	return place{child, parent.depth + 1}
}

// add puts child in a table, unless its key is taken, and returns the key's value.
func (n *Node) add(child *Node) *Node {
	const fewKeys = 12 // which are quicker to search than to index
	if earlier := n.Child(child.Key); earlier != nil {
		return earlier
	}
	n.Children = append(n.Children, child)
	if len(n.Children) > fewKeys {
		if n.byKey == nil {
			n.byKey = map[string]*Node{}
		}
		for _, unindexed := range n.Children[len(n.byKey):] {
			n.byKey[unindexed.Key] = unindexed
		}
	}
	return child
}

// walk follows a dotted key to the table that holds its last part, and makes a node for that part.
func (b *builder) walk(table place, keys unstable.Iterator) (place, *Node) {
	for {
		keys.Next()
		part := b.node(Fold(string(keys.Node().Data)), keys.Node())
		if keys.IsLast() {
			return table, part
		}
		part.Incomplete = b.lostHeader
		next := table.node.add(part)
		if next.Kind == List && len(next.Children) > 0 {
			next = next.Children[len(next.Children)-1]
		}
		if next.Kind != Table {
			b.twice(part, next)
			next = part
		}
		table = b.below(table, next)
	}
}

func (b *builder) twice(again, first *Node) {
	b.report.Fail(again, "%q is already set on line %d; remove or rename one", again.Key, first.Line)
}

// header opens the table of a [name] or [[name]] line.
func (b *builder) header(e *unstable.Node) place {
	parent, table := b.walk(place{node: b.root}, e.Key())
	earlier, isItem := parent.node.Child(table.Key), e.Kind == unstable.ArrayTable
	switch {
	case isItem && earlier == nil:
		parent.node.add(&Node{Kind: List, Key: table.Key, File: table.File, Line: table.Line, Children: []*Node{table}})
	case isItem && earlier.Kind == List:
		earlier.Children = append(earlier.Children, table)
	case earlier == nil, !isItem && earlier.Kind == Table && !earlier.declared:
		table = parent.node.add(table)
	case slices.Contains(b.lists, table.Key) && (earlier.Kind == List || earlier.Kind == Table):
		b.repeat(earlier, table, dottedName(e))
	default:
		b.twice(table, earlier)
	}
	table.declared = true
	return b.below(parent, table)
}

// repeat refuses a list whose headers lack their double brackets. It makes the list all the same, so that its items are checked.
func (b *builder) repeat(earlier, table *Node, name string) {
	at := &Node{File: table.File, Line: table.Line}
	b.report.Fail(at, "%q is already set on line %d; to have several, head each of them [[%s]], with double brackets", table.Key, earlier.Line, name)
	if earlier.Kind == Table {
		first := *earlier
		*earlier = Node{Kind: List, Key: first.Key, File: first.File, Line: first.Line, Children: []*Node{&first}}
	}
	earlier.Children = append(earlier.Children, table)
}

func dottedName(header *unstable.Node) string {
	var parts []string
	for keys := header.Key(); keys.Next(); {
		parts = append(parts, string(keys.Node().Data))
	}
	return strings.Join(parts, ".")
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
		for pairs := value.Children(); pairs.Next(); {
			b.assign(at, pairs.Node())
		}
	case unstable.Array:
		n.Kind = List
		for items := value.Children(); items.Next(); {
			item := b.node(n.Key, items.Node())
			item.Line = max(item.Line, n.Line) // the parser gives no place for a list
			n.Children = append(n.Children, item)
			b.fill(b.below(at, item), items.Node())
		}
	default:
		b.report.Fail(n, "%q is a date or a time of day; write times as seconds, such as 90", n.Key)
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
		b.report.Fail(n, "%q is not a usable number", n.Key)
		return
	}
	n.Value = int64(math.Round(value * One))
}
