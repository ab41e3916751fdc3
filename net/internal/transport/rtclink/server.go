package rtclink

import (
	"errors"
	"net"
	"net/url"
	"strconv"
	"strings"
)

// maxServerText keeps a relay small enough to travel with an offer.
const maxServerText = 400

var errServer = errors.New("write it as stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT, with ?transport=tcp for a relay over TCP")

// Server is a STUN server, or a TURN relay.
type Server struct{ URL, User, Password string }

// ParseServer reads stun:HOST:PORT, or turn:USER:PASSWORD@HOST:PORT with an optional ?transport=tcp. The port
// is 3478 if left out. A colon in the user's name is written %3A. The error never repeats the password.
func ParseServer(text string) (Server, error) {
	var s Server
	scheme, rest, _ := strings.Cut(strings.TrimSpace(text), ":")
	scheme, rest = strings.ToLower(scheme), strings.TrimPrefix(rest, "//")
	var query string
	if at := strings.LastIndex(rest, "@"); scheme == "turn" && at >= 0 {
		user, password, _ := strings.Cut(rest[:at], ":")
		s.User, s.Password = unescape(user), unescape(password)
		rest = strings.TrimSuffix(rest[at+1:], "?transport=udp")
		if before, tcp := strings.CutSuffix(rest, "?transport=tcp"); tcp {
			rest, query = before, "?transport=tcp"
		}
	}
	host, port, err := net.SplitHostPort(rest)
	if err != nil {
		host, port, err = net.SplitHostPort(rest + ":3478")
	}
	number, _ := strconv.ParseUint(port, 10, 32)
	known := scheme == "stun" || scheme == "turn" && s.User != "" && s.Password != ""
	if err != nil || !known || !isHost(host) || number == 0 || number > 65535 || len(text) > maxServerText {
		return Server{}, errServer
	}
	s.URL = scheme + ":" + net.JoinHostPort(host, strconv.FormatUint(number, 10)) + query
	return s, nil
}

// IsRelay tells TURN from STUN.
func (s Server) IsRelay() bool { return strings.HasPrefix(s.URL, "turn:") }

// unescape leaves text alone in which a % is just a %.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func isHost(host string) bool {
	return net.ParseIP(host) != nil ||
		host != "" && strings.Trim(strings.ToLower(host), "abcdefghijklmnopqrstuvwxyz0123456789.-_") == ""
}
