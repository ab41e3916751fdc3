package words

import (
	"errors"
	"io/fs"
)

// Cause strips a file error of the operation and the path, for a sentence that names the file itself.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
