package meeting

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"
)

func FuzzReadEvents(f *testing.F) {
	f.Add(`{"id":"a","event":"open"}` + "\n" + `{"event":"message","message":"hi"}` + "\n")
	f.Add("<html>")
	f.Fuzz(func(t *testing.T, body string) {
		synctest.Test(t, func(t *testing.T) {
			lines := strings.Count(body, "\n") + 1
			readEvents(t.Context(), strings.NewReader(body), func(e event) {
				lines--
				require.NotEmpty(t, e.Event)
			})
			require.GreaterOrEqual(t, lines, 0)
		})
	})
}
