package cli

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"wingmates/net"
	"wingmates/world"
)

// matchFlags say what is flown.
type matchFlags struct {
	set     *pflag.FlagSet
	mission string
	setup   world.Setup
}

func (m *matchFlags) add(set *pflag.FlagSet) {
	m.set, m.setup.Difficulty = set, world.Normal
	set.StringVar(&m.mission, "mission", "", "a built-in mission's `ID`, or a mission FILE (default: the first)")
	set.Var(named{&m.setup.Difficulty}, "difficulty", "practice, easy, normal, hard or ace")
	set.Var(named{&m.setup.Mode}, "mode", "coop, endless, deathmatch, team-deathmatch, capture-the-flag or demolition")
	set.Var(seedFlag{&m.setup.Seed}, "seed", "makes a match repeatable (default: a new one each match)")
}

// resolve returns the match. Of mission and mode, one that is not given follows from the other.
func (m *matchFlags) resolve(rules *world.Rules) (world.Setup, error) {
	setup := m.setup
	fits := func(mission *world.Mission) bool { return slices.Contains(mission.Modes, setup.Mode) }
	if strings.TrimSpace(m.mission) == "" {
		i := slices.IndexFunc(rules.Missions(), fits)
		if i < 0 {
			return setup, usagef("no built-in mission is for %s; name a file with --mission", setup.Mode.String())
		}
		setup.Mission = rules.Missions()[i]
		return setup, nil
	}
	var err error
	switch setup.Mission, err = findMission(rules, m.mission); {
	case err != nil, fits(setup.Mission):
	case m.set.Changed("mode"):
		err = usageError{fmt.Errorf("%s cannot be flown in mode %s; try --mode %s", m.mission, setup.Mode, setup.Mission.Modes[0])}
	default:
		setup.Mode = setup.Mission.Modes[0]
	}
	return setup, err
}

// serverFlags say how a game is offered.
type serverFlags struct {
	match  matchFlags
	config net.ServerConfig
}

func (s *serverFlags) add(set *pflag.FlagSet) {
	s.match.add(set)
	set.StringVar(&s.config.Listen, "listen", "", "`HOST:PORT` to listen on (default: port 21942 on every interface)")
	set.StringVar(&s.config.Name, "name", "", "the game's name")
	set.StringVar(&s.config.Description, "description", "", "a line about the game")
	set.Var(count{&s.config.MaxPlayers, net.MaxPlayers}, "max-players", "connections in each room (default and most: 16)")
	set.StringVar(&s.config.Password, "password", "", "what players must know to join")
	set.BoolVar(&s.config.Autostart, "autostart", false, "skip the lobby: launch when the first player arrives, and after each match")
	set.BoolVar(&s.config.Internet, "internet", false, "ask the home router to forward the port")
}

func (s *serverFlags) resolve(rules *world.Rules) (config net.ServerConfig, err error) {
	config = s.config
	if config.Setup, err = s.match.resolve(rules); err != nil {
		return config, err
	}
	return config, asUsage(net.CheckListen(config.Listen))
}

// addGuestFlags adds what joining takes, besides a nickname.
func addGuestFlags(set *pflag.FlagSet, config *net.Config) {
	set.StringVar(&config.Room, "room", "", "the room on a dedicated server")
	set.StringVar(&config.Password, "password", "", "the game's password")
	set.Var(transportFlag{&config.Transport}, "transport", "auto, quic or websocket")
}

func asUsage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

// named is a flag whose type knows its own names.
type named struct {
	value interface {
		fmt.Stringer
		encoding.TextUnmarshaler
	}
}

func (n named) Set(text string) error { return n.value.UnmarshalText([]byte(text)) }
func (n named) String() string        { return n.value.String() }
func (named) Type() string            { return "NAME" }

// count is a flag from 1 to most.
type count struct {
	value *int
	most  int
}

func (c count) Set(text string) (err error) {
	if *c.value, err = strconv.Atoi(strings.TrimSpace(text)); err != nil || *c.value < 1 || *c.value > c.most {
		return fmt.Errorf("it must be a whole number from 1 to %d", c.most)
	}
	return nil
}
func (c count) String() string { return strconv.Itoa(*c.value) }
func (count) Type() string     { return "N" }

// seedFlag takes any whole number. To a server 0 means "draw one", so a 0 that is given stands for another number.
type seedFlag struct{ value *uint64 }

func (s seedFlag) Set(text string) error {
	const zero = 1 << 63
	digits, negative := strings.CutPrefix(strings.TrimSpace(text), "-")
	seed, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return errors.New("it must be a whole number of at most 19 digits")
	}
	if negative {
		seed = -seed
	}
	*s.value = cmp.Or(seed, zero)
	return nil
}
func (s seedFlag) String() string { return strconv.FormatUint(*s.value, 10) }
func (seedFlag) Type() string     { return "N" }

type transportFlag struct{ value *net.Transport }

func (t transportFlag) Set(text string) error {
	switch transport := net.Transport(strings.ToLower(strings.TrimSpace(text))); transport {
	case "auto":
		*t.value = net.Auto
	case net.QUIC, net.WebSocket:
		*t.value = transport
	default:
		return errors.New("the transports are auto, quic and websocket")
	}
	return nil
}
func (t transportFlag) String() string { return cmp.Or(string(*t.value), "auto") }
func (transportFlag) Type() string     { return "NAME" }
