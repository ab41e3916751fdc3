// Package browser holds only tests. They build the game, start its server, and play through its
// page in a real Chromium and a real Firefox, which they find on the PATH. To keep their screenshots:
//
//	go test ./game/internal/browser -pictures /some/folder
package browser
