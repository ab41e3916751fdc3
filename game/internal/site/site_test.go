//go:build !js

package site

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func withProgram(program string) Site {
	return Site{Page: os.DirFS("../../../assets/web"), Program: []byte(program)}
}

func TestTheSiteHoldsAllThatItsPageAndScriptsName(t *testing.T) {
	files, err := withProgram("program").files()
	require.NoError(t, err)
	named := regexp.MustCompile(`(?:href=|src=|data-program=|from |import\(|fetch\()"(?:\./)?([^"]+)"`)
	found := 0
	for _, name := range []string{"index.html", "site.js", "door.js"} {
		for _, match := range named.FindAllSubmatch(files[name], -1) {
			found++
			assert.Contains(t, files, string(match[1]), "named in %s", name)
		}
	}
	assert.GreaterOrEqual(t, found, 10)
	assert.NotEmpty(t, files["landscapes/coast.jpg"])
}

func TestANewBuildReplacesAnEarlierSiteAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, withProgram("old").Write(folder))
	require.NoError(t, withProgram("new").Write(folder))
	programs, _ := filepath.Glob(filepath.Join(folder, "*.gz"))
	assert.Len(t, programs, 1)

	other := t.TempDir()
	require.NoError(t, os.CopyFS(other, fstest.MapFS{"thesis.txt": {}}))
	assert.Error(t, withProgram("new").Write(other))
	assert.FileExists(t, filepath.Join(other, "thesis.txt"))
}
