package assets

import "io/fs"

// folder returns the files under name, which must be a constant.
func folder(files fs.FS, name string) fs.FS {
	within, err := fs.Sub(files, name)
	if err != nil {
		panic(err) // only a malformed name fails
	}
	return within
}
