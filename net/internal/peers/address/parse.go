package address

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/idna"

	"wingmates/net/internal/protocol/text"
)

const (
	maxTypedBytes  = 2048
	maxNameBytes   = 253 // the limit of DNS
	maxPort        = 65535
	roomCharacters = 64
	echoCharacters = 60 // of what was typed, in an error
)

var (
	errNoHost  = errors.New("it names no machine")
	errTooLong = errors.New("it is too long")
	errPort    = errors.New("the port must be a number from 1 to 65535")
	errIPv4    = errors.New("an IPv4 address is four numbers from 0 to 255")
	errIPv6    = errors.New("it has colons or brackets but is not an IPv6 address")
	errName    = errors.New("a name has only letters, digits and hyphens between its dots")
	errScheme  = errors.New("a link to a game starts with http:// or https://")
	errPath    = errors.New("the link's path has a space or an odd sign in it")
	errAnyHost = errors.New("it stands for every interface of the host, not for a machine")

	hostName  = regexp.MustCompile(`^[a-z0-9_][a-z0-9_-]{0,62}(\.[a-z0-9_][a-z0-9_-]{0,62})*$`)
	allDigits = regexp.MustCompile(`^[0-9.,]+$`)
	pathName  = regexp.MustCompile(`^[\pL\pN/_.~+@-]*$`)
	zoneName  = regexp.MustCompile(`^[\w.-]*$`)
)

// Parse reads the address of a game to join: a name, an IPv4 or IPv6 address, with or without a
// port, or a link. A link without a port has its scheme's; anything else has DefaultPort. The error
// is one sentence for the player.
func Parse(typed string) (Address, error) {
	a, err := parse(typed)
	switch {
	case err != nil:
	case a.Host == "":
		err = errNoHost
	case a.Everywhere():
		err = errAnyHost
	case a.Port == 0:
		err = errPort
	default:
		return a, nil
	}
	return Address{}, explain(typed, err, "type one like 192.168.1.20 or example.org:21942, or paste the host's link")
}

// ParseListen reads an address to listen on. No host means every interface, port 0 means any free
// port, and a number alone is a port.
func ParseListen(typed string) (Address, error) {
	spec := tidy(typed)
	if _, err := strconv.Atoi(spec); err == nil {
		spec = ":" + spec
	}
	a, err := parse(strings.TrimPrefix(spec, "*"))
	if err != nil {
		return Address{}, explain(typed, err, "give one like :21942 or 192.168.1.20:21942")
	}
	return Address{Host: a.Host, Port: a.Port}, nil
}

func explain(typed string, cause error, wayOut string) error {
	shown := text.Clean(typed[:min(len(typed), maxTypedBytes)], echoCharacters)
	if shown == "" {
		return fmt.Errorf("the address is empty; %s", wayOut)
	}
	return fmt.Errorf("%q is not a game's address, because %w; %s", shown, cause, wayOut)
}

func parse(typed string) (Address, error) {
	if len(typed) > maxTypedBytes {
		return Address{}, errTooLong
	}
	rest, _, _ := strings.Cut(tidy(typed), "#")
	rest, query, _ := strings.Cut(rest, "?")
	a := Address{Port: DefaultPort, Room: room(query)}
	rest, err := a.readScheme(rest)
	if err != nil {
		return a, err
	}
	authority, subPath, _ := strings.Cut(rest, "/")
	if err := a.readPath(subPath); err != nil {
		return a, err
	}
	return a, a.readAuthority(authority)
}

func room(query string) string {
	// Whatever else a messenger has added to the link may be malformed without harm.
	values, _ := url.ParseQuery(query)
	return text.Clean(values.Get("room"), roomCharacters)
}

func (a *Address) readScheme(s string) (rest string, err error) {
	scheme, rest, found := strings.Cut(s, "://")
	if !found {
		return s, nil
	}
	switch strings.ToLower(scheme) {
	case "http", "ws":
		a.Port = httpPort
	case "https", "wss":
		a.Port, a.Secure = httpsPort, true
	case "wingmates", "quic", "udp", "tcp": // tunnels print their addresses like this
	default:
		return "", errScheme
	}
	// A link copied from a browser may carry a proxy's login.
	if at := strings.IndexAny(rest, "@/"); at >= 0 && rest[at] == '@' {
		rest = rest[at+1:]
	}
	return rest, nil
}

func (a *Address) readPath(escaped string) error {
	p, err := url.PathUnescape(escaped)
	if err != nil || !pathName.MatchString(p) {
		return errPath
	}
	p = path.Clean("/" + p)
	if !strings.HasSuffix(escaped, "/") {
		switch path.Base(p) {
		case "index.html", "ws", "status":
			p = path.Dir(p)
		}
	}
	a.Path = strings.TrimSuffix(p, "/")
	return nil
}

func (a *Address) readAuthority(s string) (err error) {
	host, port := splitPort(s)
	if port != "" {
		number, err := strconv.ParseUint(port, 10, 32)
		if err != nil || number > maxPort {
			return errPort
		}
		a.Port = int(number)
	}
	a.Host, err = canonicalHost(host)
	return err
}

// splitPort also copes with an IPv6 address that lacks its brackets: all of it is the address if it
// can be, and otherwise its last part is the port.
func splitPort(s string) (host, port string) {
	colon := strings.LastIndexAny(s, ": ")
	if colon < 0 || colon < strings.LastIndexByte(s, ']') {
		return s, ""
	}
	if ip, err := netip.ParseAddr(s); err == nil && !strings.ContainsAny(ip.Zone(), ": ") {
		return s, ""
	}
	if s[colon] == ' ' && !allDigits.MatchString(s[colon+1:]) {
		return s, ""
	}
	return s[:colon], s[colon+1:]
}

func canonicalHost(host string) (string, error) {
	if strings.HasPrefix(host, "[") && strings.HasSuffix(host, "]") {
		host = strings.Replace(host[1:len(host)-1], "%25", "%", 1)
	}
	switch {
	case host == "":
		return "", nil
	case strings.ContainsAny(host, ":[]"):
		return canonicalIPv6(host)
	case allDigits.MatchString(host):
		return canonicalIPv4(host)
	}
	name, err := idna.Punycode.ToASCII(strings.TrimSuffix(strings.ToLower(host), "."))
	if err != nil || !hostName.MatchString(name) || allDigits.MatchString(name) {
		return "", errName
	}
	if len(name) > maxNameBytes {
		return "", errTooLong
	}
	return name, nil
}

func canonicalIPv6(host string) (string, error) {
	ip, err := netip.ParseAddr(host)
	if err != nil || !zoneName.MatchString(ip.Zone()) {
		return "", errIPv6
	}
	return ip.Unmap().String(), nil
}

// canonicalIPv4 accepts leading zeros, as routers' labels print them, and commas, which is what the
// keypad's point types in much of the world.
func canonicalIPv4(host string) (string, error) {
	var octets [4]byte
	parts := strings.Split(strings.ReplaceAll(host, ",", "."), ".")
	if len(parts) != len(octets) {
		return "", errIPv4
	}
	for i, part := range parts {
		number, err := strconv.ParseUint(part, 10, 8)
		if err != nil {
			return "", errIPv4
		}
		octets[i] = byte(number)
	}
	return netip.AddrFrom4(octets).String(), nil
}
