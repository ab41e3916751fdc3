//go:build !js

package share

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnyMissionsNameMakesAPlainFileName(t *testing.T) {
	when := time.Date(2026, time.March, 4, 15, 6, 0, 0, time.Local)
	for title, want := range map[string]string{
		"Dawn Patrol": "wingmates-dawn-patrol-2026-03-04-1506.gif", `../..\C: "x"?`: "wingmates-c-x-2026-03-04-1506.gif",
		"Éclair 空": "wingmates-éclair-空-2026-03-04-1506.gif", "": "wingmates-2026-03-04-1506.gif",
	} {
		assert.Equal(t, want, Name(title, when, ".gif"))
	}
}

func TestNoFileIsOverwritten(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Pictures", "Wingmates")
	for _, text := range []string{"first", "second"} {
		_, err := writeNew(folder, File{Name: "a.png", Data: []byte(text)})
		require.NoError(t, err)
	}
	for name, want := range map[string]string{"a.png": "first", "a-2.png": "second"} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Equal(t, want, string(data))
	}
}
