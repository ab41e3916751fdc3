package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
)

// After its first line a file is a row of chunks. Each is a kind, a length, a body and a checksum.
type chunkKind byte

const (
	matchChunk   chunkKind = 'M' // what is flown
	rulesChunk   chunkKind = 'R' // its text
	pilotsChunk  chunkKind = 'P' // replaces any before it
	framesChunk  chunkKind = 'F' // an excerpt, to be spliced
	summaryChunk chunkKind = 'S' // how the match stands; replaces any before it

	deflated chunkKind = 0x80 // added to any kind
)

const (
	chunkHead, chunkTail = 5, 4
	// Deflating costs a megabyte of tables, which the few seconds of one save do not repay.
	deflateOver = 4 << 10
)

type chunk struct {
	kind chunkKind
	data []byte // as in the file
}

func appendChunk(file []byte, kind chunkKind, body []byte) []byte {
	if len(body) > deflateOver {
		var small bytes.Buffer
		w, _ := flate.NewWriter(&small, flate.DefaultCompression) // the level is valid,
		_, _ = w.Write(body)                                      // and a buffer takes anything
		_ = w.Close()
		kind, body = kind|deflated, small.Bytes()
	}
	start := len(file)
	file = append(binary.BigEndian.AppendUint32(append(file, byte(kind)), uint32(len(body))), body...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

var errChecksum = errors.New("a checksum is wrong")

// splitChunks stops without an error at a last chunk that is incomplete, which is what a crash
// leaves. After a power cut there may be zeros behind it.
func splitChunks(file []byte) (chunks []chunk, err error) {
	for len(file) >= chunkHead+chunkTail {
		size := binary.BigEndian.Uint32(file[1:])
		if uint64(size) > uint64(len(file)-chunkHead-chunkTail) {
			break
		}
		end := chunkHead + int(size)
		rest := file[end+chunkTail:]
		if crc32.ChecksumIEEE(file[:end]) != binary.BigEndian.Uint32(file[end:]) {
			if len(bytes.Trim(rest, "\x00")) > 0 {
				return nil, errChecksum
			}
			break
		}
		chunks, file = append(chunks, chunk{chunkKind(file[0]), file[chunkHead:end]}), rest
	}
	return chunks, nil
}

func (c chunk) is(kind chunkKind) bool { return c.kind&^deflated == kind }

var errSwells = errors.New("it holds more than a replay can")

// body returns what was put into the chunk, and takes its size from an allowance.
func (c chunk) body(allowance *int) ([]byte, error) {
	body := c.data
	if c.kind&deflated != 0 {
		var err error
		body, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(c.data)), int64(*allowance)+1))
		if err != nil {
			return nil, errors.New("a part of it cannot be inflated")
		}
		*allowance -= deflateOver // or a file of tiny ones would take long
	}
	*allowance -= len(body)
	if *allowance < 0 {
		return nil, errSwells
	}
	return body, nil
}
