package net

import (
	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/transport/rtclink"
)

// Services is the third parties that join codes need. This package has no defaults. They are
// contacted only for a game that is hosted with Internet or joined by a code, and after the loss
// of a host by those who would otherwise lose teammates who came by a code.
type Services struct {
	Meetings []string // ntfy servers, such as https://ntfy.example.org; without one there are no codes
	ICE      []string // stun:HOST:PORT, or turn:USER:PASSWORD@HOST:PORT with an optional ?transport=tcp
}

// CheckMeeting says why an entry of Services.Meetings would be passed over, or returns nil.
func CheckMeeting(typed string) error {
	_, err := meeting.ParseURL(typed)
	return err
}

// CheckICE says why an entry of Services.ICE would be passed over, or returns nil.
func CheckICE(typed string) error {
	_, err := rtclink.ParseServer(typed)
	return err
}

func (s *Services) parse() (parsed rendezvous.Services) {
	if s == nil {
		return parsed
	}
	for _, typed := range s.Meetings {
		if url, err := meeting.ParseURL(typed); err == nil {
			parsed.Meetings = append(parsed.Meetings, url)
		}
	}
	for _, typed := range s.ICE {
		if server, err := rtclink.ParseServer(typed); err == nil {
			parsed.ICE = append(parsed.ICE, server)
		}
	}
	return parsed
}
