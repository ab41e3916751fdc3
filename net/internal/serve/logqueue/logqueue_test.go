package logqueue

import (
	"io"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStuckLogBlocksNobodyAndLaterCountsWhatItMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		q := New(slog.New(slog.NewTextHandler(writer, nil)))
		log := q.Logger().With("room", "red")
		log.Info("stuck")
		synctest.Wait()
		log.Debug("below the log's level")
		for i := range capacity + 9 {
			log.Info("line", "number", i)
		}
		began := time.Now()
		q.Flush(time.Second)
		assert.Equal(t, time.Second, time.Since(began))

		go func() {
			q.Flush(time.Second)
			writer.Close()
		}()
		text, err := io.ReadAll(reader)
		require.NoError(t, err)
		lines := strings.Split(strings.TrimSpace(string(text)), "\n")
		require.Len(t, lines, capacity+1)
		assert.Contains(t, lines[1], "msg=line room=red number=0")
		assert.Contains(t, lines[capacity], `level=WARN msg="log lines dropped" count=10`)
	})
}
