package wasm

import (
	"bytes"
	"encoding/binary"
	"math"
)

// The layout of Go's table of functions since 1.20: runtime.pcHeader and runtime._func, in bytes.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerCount, headerNames, headerValues, headerFunctions, headerEnd = 8, 32, 56, 64, 72

	funcName, funcStack, funcFile, funcLine, funcOthers, funcUnit, funcAttached, funcEnd = 4, 16, 20, 24, 28, 32, 43, 44

	// After a _func come its other runs of values, and then its attached data: PCDATA and FUNCDATA in internal/abi.
	unsafePoints, liveArguments      = 0, 3
	argumentLayout, argumentLiveness = 5, 6
)

// dropLibraryLines takes the file names and line numbers of all but the game's own code out of a data
// segment, which saves 5% of the download. A stack trace still names every function, without its
// arguments, and the runtime writes "?:0" for the rest. A segment that holds no whole table of a known layout stays as it is.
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
	// Functions share equal runs of values, so those that are still used are copied to a clean sheet. Place 0 means none.
	kept, moved := []byte{0}, map[int]int{0: 0}
	keep := func(field int) {
		at := t.word(field)
		if at >= functions-values {
			t.failed = true
			return
		}
		if _, known := moved[at]; !known {
			moved[at] = len(kept)
			kept = append(kept, run(t.bytes[values+at:functions])...)
		}
		t.setWord(field, uint32(moved[at]))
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
		t.dropUnread(f)
		keep(f + funcStack)
		keep(f + funcFile)
		keep(f + funcLine)
		for other := 0; other < t.word(f+funcOthers) && !t.failed; other++ {
			keep(f + funcEnd + 4*other)
		}
	}
	t.failed = t.failed || len(kept) > functions-values
	clear(t.bytes[values:functions])
	copy(t.bytes[values:functions], kept)
}

// dropUnread forgets where a function may be interrupted, which wasm never does, and how to print its arguments.
func (t *functionTable) dropUnread(f int) {
	const none = math.MaxUint32
	others, attached := t.word(f+funcOthers), int(t.bytes[f+funcAttached])
	for _, other := range [...]int{unsafePoints, liveArguments} {
		if other < others {
			t.setWord(f+funcEnd+4*other, 0)
		}
	}
	for _, data := range [...]int{argumentLayout, argumentLiveness} {
		if data < attached {
			t.setWord(f+funcEnd+4*(others+data), none)
		}
	}
}

func (t *functionTable) setWord(at int, value uint32) {
	if at < 0 || at+4 > len(t.bytes) {
		t.failed = true
		return
	}
	binary.LittleEndian.PutUint32(t.bytes[at:], value)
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
