package missions

import "errors"

// A browser has no folder for an editor or a file manager to open.

// ProvideSchema does nothing.
func (*Folder) ProvideSchema() error { return nil }

// Reveal fails.
func (*Folder) Reveal() error { return errors.ErrUnsupported }
