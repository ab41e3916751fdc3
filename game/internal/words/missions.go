package words

// KeepMission is the label under which a guest saves the host's own mission.
const KeepMission = "Keep this mission"
