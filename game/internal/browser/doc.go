// Package browser holds only tests. They build the game, start its server, and play through its
// page in a real headless Chromium, which they find on the PATH. To keep their screenshots:
//
//	go test ./game/internal/browser -pictures /some/folder
package browser
