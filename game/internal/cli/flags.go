package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"wingmates/net"
	"wingmates/world"
)

// The most characters in a text. A password must also fit the field that guests type it into.
const (
	maxName        = 40 // of a game or a room
	maxDescription = 120
	maxPassword    = 64
)

// matchFlags say what is flown.
type matchFlags struct {
	set     *pflag.FlagSet
	mission string
	setup   world.Setup
}

func (m *matchFlags) add(set *pflag.FlagSet) {
	m.set, m.setup.Difficulty = set, world.Normal
	set.Var(pathFlag{&m.mission}, "mission", "a built-in mission or your own, by `ID|FILE` (default: the mode's first)")
	set.Var(named{&m.setup.Difficulty}, "difficulty", oneOf(world.Difficulties()))
	set.Var(named{&m.setup.Mode}, "mode", oneOf(world.Modes()))
	set.Var(seedFlag{&m.setup.Seed}, "seed", "makes a match repeatable (default: a new one each match)")
}

// resolve returns the match. Of mission and mode, one that is not given follows from the other.
func (m *matchFlags) resolve(c *cobra.Command, rules *world.Rules) (world.Setup, error) {
	setup := m.setup
	fits := func(mission *world.Mission) bool { return slices.Contains(mission.Modes, setup.Mode) }
	if strings.TrimSpace(m.mission) == "" {
		i := slices.IndexFunc(rules.Missions(), fits)
		if i < 0 {
			return setup, usageError{fmt.Errorf("no built-in mission is for %s; name a file with --mission", setup.Mode)}
		}
		setup.Mission = rules.Missions()[i]
		return setup, nil
	}
	var err error
	setup.Mission, err = findMission(c, rules, m.mission)
	switch {
	case err != nil, fits(setup.Mission):
	case m.set.Changed("mode"):
		err = usageError{fmt.Errorf("%s cannot be flown in mode %s; try --mode %s", m.mission, setup.Mode, setup.Mission.Modes[0])}
	default:
		setup.Mode = setup.Mission.Modes[0]
	}
	return setup, err
}

// correction says why the server will not fly a match as it was asked for, or is empty.
func correction(setup world.Setup) string {
	allowed := setup.Mode.Difficulties()
	if slices.Contains(allowed, setup.Difficulty) {
		return ""
	}
	return fmt.Sprintf("nobody can be shot down on %s, so %s is flown on %s", setup.Difficulty, setup.Mode, allowed[0])
}

func warnOfCorrection(c *cobra.Command, setup world.Setup) {
	if why := correction(setup); why != "" {
		printSentence(c.ErrOrStderr(), why)
	}
}

// serverFlags say how a game is offered.
type serverFlags struct {
	match  matchFlags
	config net.ServerConfig
}

func (s *serverFlags) add(set *pflag.FlagSet, dedicated bool) {
	s.match.add(set)
	set.StringVar(&s.config.Listen, "listen", "", "`HOST:PORT` to listen on (default: port 21942 on every interface)")
	set.Var(textFlag{&s.config.Name, maxName}, "name", "the game's name")
	set.Var(textFlag{&s.config.Description, maxDescription}, "description", "a line about the game")
	set.Var(count{&s.config.MaxPlayers, net.MaxPlayers}, "max-players", "connections in each room (default and most: 16)")
	set.Var(textFlag{&s.config.Password, maxPassword}, "password", "what players must know to join")
	set.BoolVar(&s.config.Autostart, "autostart", false, "skip the lobby: launch when the first player arrives, and after each match")
	set.BoolVar(&s.config.NoWatchers, "no-watchers", false, "let nobody watch")
	set.BoolVar(&s.config.Internet, "internet", false, "make a join code, and ask the home router to forward the port")
	s.config.TrustProxy = set.Bool("trust-proxy", dedicated, "believe X-Forwarded-For from this machine; behind a plain tunnel, use --trust-proxy=false")
	set.StringVar(&s.config.PublicUDP, "public-udp", "", "`HOST:PORT` at which browsers reach the UDP port, past a reverse proxy (default: the host that they dialled)")
}

func (s *serverFlags) resolve(c *cobra.Command, rules *world.Rules) (config net.ServerConfig, err error) {
	config = s.config
	config.Setup, err = s.match.resolve(c, rules)
	if err != nil {
		return config, err
	}
	if err := net.CheckListen(config.PublicUDP); err != nil {
		return config, asUsage(err)
	}
	return config, asUsage(net.CheckListen(config.Listen))
}

// addGuestFlags adds what joining takes, besides a nickname.
func addGuestFlags(set *pflag.FlagSet, config *net.Config) {
	addServiceFlags(set, config)
	set.Var(textFlag{&config.Room, maxName}, "room", "the room on a dedicated server")
	set.BoolVar(&config.Watch, "watch", false, "watch, and take no seat")
	set.StringVar(&config.Password, "password", "", "the game's password, as `TEXT`")
	set.Var(choice[net.Transport]{&config.Transport, []string{"auto", "quic", "websocket", "webrtc"}}, "transport", "auto, quic, websocket or webrtc")
}

// warnOfNick says so if a nickname will not be granted as typed. That is no reason not to play.
func warnOfNick(c *cobra.Command, nick string) {
	if granted := net.CleanNick(nick); nick != "" && granted != cleanWhole(nick) {
		printSentence(c.ErrOrStderr(), fmt.Sprintf("a nickname has 1 to 16 characters, so you are %q", granted))
	}
}

func asUsage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}
