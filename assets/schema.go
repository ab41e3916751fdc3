//go:build !js

package assets

import _ "embed"

//go:embed mission.schema.json
var missionSchema string

// MissionSchema returns the JSON Schema of mission files, for editors. A mission finds it by the first line
// "#:schema ./mission.schema.json". In a browser, which has no folder of missions, it is empty.
func MissionSchema() []byte { return []byte(missionSchema) }
