package wasm

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's table of functions since 1.20: runtime.pcHeader and runtime._func, in bytes.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerCount, headerNames, headerValues, headerFunctions, headerEnd = 8, 32, 56, 64, 72

	funcName, funcStack, funcFile, funcLine, funcOthers, funcUnit, funcEnd = 4, 16, 20, 24, 28, 32, 44
)

// dropLibraryLines takes the file names and line numbers of all but the game's own code out of a data
// segment, which saves 4% of the download. A stack trace still names every function, and the runtime
// writes "?:0" for the rest. A segment that holds no whole table of a known layout stays as it is.
func dropLibraryLines(data []byte) {
	start := bytes.Index(data, []byte(tableMagic))
	if start < 0 {
		return
	}
	table := &functionTable{bytes: bytes.Clone(data[start:])}
	table.dropLines()
	if !table.failed {
		copy(data[start:], table.bytes)
	}
}

type functionTable struct {
	bytes  []byte
	failed bool
}

func (t *functionTable) dropLines() {
	names, values, functions := t.word(headerNames), t.word(headerValues), t.word(headerFunctions)
	if names < headerEnd || values < names || functions < values || functions > len(t.bytes) {
		t.failed = true
		return
	}
	// Functions share equal runs of values, so those that are still used are copied to a clean sheet.
	kept := make([]byte, functions-values)
	keep := func(field int) {
		at := t.word(field)
		if at >= len(kept) {
			t.failed = true
		} else if at != 0 {
			copy(kept[at:], run(t.bytes[values+at:functions]))
		}
	}
	for i := 0; i < t.word(headerCount) && !t.failed; i++ {
		f := functions + t.word(functions+8*i+4)
		name := names + t.word(f+funcName)
		if name >= values || f+funcEnd > len(t.bytes) {
			t.failed = true
			return
		}
		if !bytes.HasPrefix(t.bytes[name:], []byte("wingmates/")) {
			clear(t.bytes[f+funcFile : f+funcOthers])
			clear(t.bytes[f+funcUnit : f+funcUnit+8]) // and the first line
		}
		keep(f + funcStack)
		keep(f + funcFile)
		keep(f + funcLine)
		for other := 0; other < t.word(f+funcOthers) && !t.failed; other++ {
			keep(f + funcEnd + 4*other)
		}
	}
	copy(t.bytes[values:], kept)
}

func (t *functionTable) word(at int) int {
	if at < 0 || at+4 > len(t.bytes) {
		t.failed = true
		return 0
	}
	return int(binary.LittleEndian.Uint32(t.bytes[at:]))
}

// run returns the pairs of numbers at the start of values. A pair after the first that would begin with 0 ends them.
func run(values []byte) []byte {
	r := &reader{rest: values}
	for first := true; !r.failed && (r.number() != 0 || first); first = false {
		r.number()
	}
	return values[:len(values)-len(r.rest)]
}
