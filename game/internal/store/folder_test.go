//go:build !js

package store

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func link(t *testing.T, to, from string) {
	t.Helper()
	if err := os.Symlink(to, from); err != nil {
		t.Skip("this user may not make links:", err)
	}
}

func TestLinksStayLinks(t *testing.T) {
	for name, text := range map[string]string{"sound": "nick = 'Ace'", "damaged": "nick = 'Ace'\noops", "not there yet": ""} {
		t.Run(name, func(t *testing.T) {
			// The folder is a link too, so ".." in it is not what it seems.
			root := t.TempDir()
			config, dotfiles := filepath.Join(root, "config"), filepath.Join(root, "deep", "dotfiles")
			require.NoError(t, os.MkdirAll(filepath.Join(root, "deep", "config"), 0o700))
			link(t, filepath.Join("deep", "config"), config)
			first, second := filepath.Join(config, "settings.toml"), filepath.Join(root, "deep", "between")
			link(t, filepath.Join("..", "between"), first)
			link(t, filepath.Join(dotfiles, "mine.toml"), second)
			if text != "" {
				require.NoError(t, os.Mkdir(dotfiles, 0o700))
				require.NoError(t, os.WriteFile(second, []byte(text), 0o600))
			}

			s := Open(config)
			s.Settings.Music = 5
			s.Save()
			assert.Contains(t, fileIn(t, dotfiles, "mine.toml"), "music = 5")
			for _, path := range []string{first, second} {
				_, err := os.Readlink(path)
				assert.NoError(t, err)
			}
			if name == "damaged" {
				assert.Equal(t, text, fileIn(t, config, "settings.toml.damaged-1"))
			}
		})
	}
}

func TestALinkToItselfIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	link(t, "settings.toml", filepath.Join(dir, "settings.toml"))
	assert.Contains(t, told(Open(dir)), "Cannot save settings.toml")
	_, err := os.Readlink(filepath.Join(dir, "settings.toml"))
	assert.NoError(t, err)
}

func TestAReadOnlyFileIsUsedAndLeftAlone(t *testing.T) {
	for _, text := range []string{"nick = 'Ace'", "nick = 'Ace'\noops"} {
		dir := with(t, "settings.toml", text)
		require.NoError(t, os.Chmod(filepath.Join(dir, "settings.toml"), 0o444))
		s := Open(dir)
		s.Settings.Music = 5
		s.Save()
		assert.Equal(t, "Ace", s.Settings.Nick)
		assert.Contains(t, told(s), "Cannot save settings.toml (it is read-only), so changes last only until you quit.")
		assert.Equal(t, text, fileIn(t, dir, "settings.toml"))
		assert.NoFileExists(t, filepath.Join(dir, "settings.toml.damaged-1"))
	}
}

func TestOnWindowsARenameWaitsBrieflyForAFileInUse(t *testing.T) {
	for _, c := range []struct {
		system        string
		refusal       error
		inUse, waited time.Duration
	}{
		{"windows", errWindowsSharingViolation, 100 * time.Millisecond, 100 * time.Millisecond},
		{"windows", errWindowsAccessDenied, time.Hour, renamePatience},
		{"windows", os.ErrNotExist, time.Hour, 0},
		{"linux", errWindowsAccessDenied, time.Hour, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			err := whenFree(c.system, func() error {
				if time.Since(start) < c.inUse {
					return &os.LinkError{Op: "rename", Err: c.refusal}
				}
				return nil
			})
			assert.Equal(t, c.waited, time.Since(start))
			assert.Equal(t, c.waited == c.inUse, err == nil)
		})
	}
}
