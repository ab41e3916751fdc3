package wire

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"sync"
)

// A flate.Writer holds about a megabyte, so one is shared.
var deflater struct {
	sync.Mutex
	writer *flate.Writer
}

// deflate appends the compressed body to head.
func deflate(head, body []byte) []byte {
	const level = 4 // as small as the higher levels on snapshots, and quicker
	deflater.Lock()
	defer deflater.Unlock()
	out := bytes.NewBuffer(head)
	// The errors are for a bad level and a failing writer, and here there is neither.
	if deflater.writer == nil {
		deflater.writer, _ = flate.NewWriter(out, level)
	}
	deflater.writer.Reset(out)
	_, _ = deflater.writer.Write(body)
	_ = deflater.writer.Close()
	return out.Bytes()
}

func inflate(data []byte) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(data)), maxInflated+1))
	if err != nil {
		return nil, ErrMalformed
	}
	if len(body) > maxInflated {
		return nil, fmt.Errorf("%w: it inflates to over %d bytes", ErrMalformed, maxInflated)
	}
	return body, nil
}
