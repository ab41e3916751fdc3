package cli

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"wingmates/assets"
	"wingmates/game/internal/console"
	"wingmates/game/internal/replay"
	"wingmates/net"
	"wingmates/world"
)

// serverGCPercent is how far the heap may grow between collections, unless GOGC says. Collecting takes
// little of a server's time, and Go's 100 would cost a full one 20 MB more.
const serverGCPercent = 40

func serverCommand() *cobra.Command {
	c := &cobra.Command{Use: "server", Short: "Run a dedicated server, with no window", Args: noArguments}
	var flags serverFlags
	flags.add(c.Flags(), true)
	machine := net.Config{Web: net.Web{Files: assets.Web()}}
	addServiceFlags(c.Flags(), &machine)
	c.Flags().BoolVar(&flags.config.Metrics, "metrics", false, "serve Prometheus metrics at /metrics")
	c.Flags().TextVar(&flags.config.Proxy, "proxy", netip.Addr{}, "the `IP` address of a reverse proxy on another machine, to believe X-Forwarded-For from")
	drainFile := c.Flags().String("drain-file", "", "once this `FILE` exists, as on SIGUSR1, open no more rooms and exit when the matches have ended")
	var record string
	c.Flags().Var(pathFlag{&record}, "record", "save a replay of each match in `DIR`")
	var format string
	c.Flags().Var(choice[string]{&format, []string{"text", "json"}}, "log-format", "text or json")
	c.RunE = withRules(func(c *cobra.Command, _ []string, rules *world.Rules) error {
		config, err := flags.resolve(c, rules)
		if err != nil {
			return err
		}
		config.Log = slog.New(slog.NewTextHandler(c.ErrOrStderr(), nil))
		if format == "json" {
			config.Log = slog.New(slog.NewJSONHandler(c.ErrOrStderr(), nil))
		}
		machine.Rules = rules
		if config.Internet {
			machine.Services = withSavedServices(c, machine.Services)
		}
		var archive *replay.Archive
		if record != "" {
			archive, err = replay.OpenArchive(record)
			if err != nil {
				return err
			}
			defer archive.Flush()
			config.Recorder = archive
		}
		if os.Getenv("GOGC") == "" {
			defer debug.SetGCPercent(debug.SetGCPercent(serverGCPercent))
		}
		drain := awaitDrainOrder(*drainFile)
		defer drain.close()
		return serve(c.Context(), machine, config, drain, archive, c.OutOrStdout())
	})
	return c
}

func serve(ctx context.Context, machine net.Config, config net.ServerConfig, drain drainOrder, archive *replay.Archive, stdout io.Writer) error {
	server, err := net.Serve(machine, config)
	if err != nil {
		return err
	}
	if why := correction(config.Setup); why != "" {
		config.Log.Warn("advice", "text", why)
	}
	if config.Internet && server.Code() == "" {
		config.Log.Warn("advice", "text", "there is no join code, since no meeting point is named; give one with --meeting")
	}
	server.Start()
	defer server.Close()
	log := server.Log()
	if code := server.Code(); code != "" { // logs are kept and passed on, so it does not go there
		printed := console.NewQueue(stdout)
		defer printed.Flush()
		fmt.Fprintln(printed, "Join code:", code)
	}

	// A router answers in its own time, so what there is to say about the port can change.
	const lookEvery = time.Second
	var invites []net.Invite
	var advice []string
	var drained <-chan struct{}
	for {
		invites = logNew(invites, server.Invites(), func(i net.Invite) {
			log.Info("listening", "address", i.Address, "link", i.Link, "for", i.For, "version", net.Version)
		})
		advice = logNew(advice, server.Advice(), func(line string) { log.Warn("advice", "text", line) })
		for _, problem := range archive.Notices() {
			log.Warn("advice", "text", problem)
		}
		if drain.filed() {
			drained = server.Drain()
		}
		select {
		case <-drain.signals:
			drained = server.Drain()
		case <-drained:
			log.Info("drained")
			return nil
		case <-ctx.Done():
			log.Info("shutting down")
			return nil
		case <-time.After(lookEvery):
		}
	}
}

// logNew logs the items that were not there before, and returns them all.
func logNew[T comparable](before, items []T, log func(T)) []T {
	for _, item := range items {
		if !slices.Contains(before, item) {
			log(item)
		}
	}
	return items
}
