package render

import "io/fs"

// remoteFiles are files that must be fetched before they can be read, as a browser's are.
type remoteFiles interface {
	// Fetch asks for a file in the background, and reports whether opening it would now return at once.
	Fetch(name string) bool
}

func isRemote(files fs.FS) bool {
	_, remote := files.(remoteFiles)
	return remote
}

// atHand reports whether a file can be opened without waiting. If not, it is on its way.
func atHand(files fs.FS, name string) bool {
	remote, ok := files.(remoteFiles)
	return !ok || remote.Fetch(name)
}
