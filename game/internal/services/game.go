package services

import "wingmates/net"

// ForGame returns the servers to play with: each list as the command line gave it, or else as it is saved.
func ForGame(given *net.Services, saved Services) *net.Services {
	saved = saved.Resolved()
	lists := &net.Services{Meetings: saved.Meetings, ICE: saved.ICE}
	if given != nil && given.Meetings != nil {
		lists.Meetings = given.Meetings
	}
	if given != nil && given.ICE != nil {
		lists.ICE = given.ICE
	}
	return lists
}
