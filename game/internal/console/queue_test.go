package console

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOutputThatNobodyReadsBlocksNobodyAndLaterCountsWhatItMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		q := NewQueue(writer)
		fmt.Fprintln(q, "stuck")
		synctest.Wait()
		const line = "one line of 16.\n"
		for range queueBytes/len(line) + 3 {
			fmt.Fprint(q, line)
		}
		q.Flush()

		go func() {
			q.Flush()
			writer.Close()
		}()
		text, err := io.ReadAll(reader)
		require.NoError(t, err)
		assert.Equal(t, "stuck\n"+strings.Repeat(line, queueBytes/len(line))+"Lines dropped because nobody was reading: 3.\n", string(text))
	})
}
