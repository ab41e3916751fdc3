package store

import (
	"slices"

	"wingmates/game/internal/services"
)

// ReadServices returns the servers for join codes that the settings in a folder name, and what is wrong
// with the file. Unlike Open it writes nothing, since a server or a bot has no settings of its own.
func ReadServices(dir string) (chosen services.Services, problems []string) {
	s := &Store{backend: openBackend(dir), Settings: defaultSettings()}
	s.report(settingsFile, s.Settings.read(s.load(settingsFile).table))
	return s.Settings.Services, slices.Clone(s.Notices())
}
