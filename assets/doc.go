// Package assets holds the files that are built into the game: its rules and missions, art, music
// and the browser's page. It hands them out as they are; other packages give them meaning.
package assets
