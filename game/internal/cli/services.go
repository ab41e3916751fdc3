package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"wingmates/game/internal/store"
	"wingmates/net"
)

// addServiceFlags adds the servers that join codes need. A list that is not given stays nil.
func addServiceFlags(set *pflag.FlagSet, config *net.Config) {
	config.Services = new(net.Services)
	set.Var(listFlag{&config.Services.Meetings, net.CheckMeeting}, "meeting", "an ntfy server for join codes; may be repeated (default: those in the settings)")
	set.Var(listFlag{&config.Services.ICE, net.CheckICE}, "ice", "stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT; may be repeated (default: those in the settings)")
}

// withSavedServices fills in the lists that were not given, for a command that has no window to do so.
func withSavedServices(c *cobra.Command, given *net.Services) *net.Services {
	if given.Meetings != nil && given.ICE != nil {
		return given
	}
	saved, problems := store.ReadServices("")
	for _, problem := range problems {
		printSentence(c.ErrOrStderr(), problem)
	}
	saved = saved.Resolved()
	lists := *given
	if lists.Meetings == nil {
		lists.Meetings = saved.Meetings
	}
	if lists.ICE == nil {
		lists.ICE = saved.ICE
	}
	return &lists
}

// listFlag may be repeated.
type listFlag struct {
	values *[]string
	check  func(string) error
}

func (l listFlag) Set(text string) error {
	text = strings.TrimSpace(text)
	*l.values = append(*l.values, text)
	return l.check(text)
}
func (l listFlag) String() string { return strings.Join(*l.values, ", ") }
func (listFlag) Type() string     { return "URL" }
