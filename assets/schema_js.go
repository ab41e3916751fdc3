package assets

// MissionSchema is empty in a browser, which has no folder of missions for an editor to open.
func MissionSchema() []byte { return nil }
