package words

// KeepMission is the label under which a guest saves the host's own mission.
const KeepMission = "Keep mission"

// Added says what has come of adding a mission to the player's own.
func Added(name string, isNew bool) string {
	if isNew {
		return "Added to your missions: " + name
	}
	return "Already among your missions: " + name
}
