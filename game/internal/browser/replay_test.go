//go:build unix

package browser

import (
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The visitor is turned away from the game, which is the quickest way to the menus.
func TestADroppedReplayPlaysAndItsPictureIsDownloaded(t *testing.T) {
	f := visitor(t, openRoom)
	f.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, noticeRefusal)
	f.open("http://" + f.host.address + "/")
	folder := t.TempDir()
	file := filepath.Join(folder, "sent.replay")
	output, err := exec.Command(program(), "simulate", "--bots", "2", "--difficulty", "ace", "--style", "still", "--seed", "1", "--record", file).CombinedOutput()
	require.NoError(t, err, "%s", output)
	f.must("Page.setDownloadBehavior", `{"behavior": "allow", "downloadPath": %q}`, folder)
	f.fill("nick", "Cy")
	f.fill("password", "not "+password)
	f.hold("Enter")()
	f.waitUntil("document.getElementById('door').hidden && (refused || unanswered)")

	f.read(dropFromAnotherPage)
	f.drop(file)
	waitFor(t, "the replay to play", func() bool { return len(f.trace().last().Aircraft) == 2 })
	f.hold("KeyP")()
	var saved []string
	waitFor(t, "the picture", func() bool {
		saved, _ = filepath.Glob(filepath.Join(folder, "wingmates-*.png"))
		return len(saved) > 0
	})
	picture, err := os.Open(saved[0])
	require.NoError(t, err)
	defer picture.Close()
	size, err := png.DecodeConfig(picture)
	require.NoError(t, err)
	assert.Equal(t, 1280, size.Width)
	f.photograph("replay")
}

const noticeRefusal = `refused = false; console.log = ((log) => (line) => { refused ||= /password/.test(line); log(line) })(console.log)`

// A file that is on no disk must not stop the game.
const dropFromAnotherPage = `(() => {
	const dataTransfer = new DataTransfer();
	dataTransfer.items.add(new File(["x"], "cat.png"));
	document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
})()`

func (c *chromium) drop(file string) {
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		c.must("Input.dispatchDragEvent", `{"type": %q, "x": 100, "y": 100, "data": {"items": [], "files": [%q], "dragOperationsMask": 1}}`, kind, file)
	}
}
