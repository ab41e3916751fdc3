package cli

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"wingmates/assets"
	"wingmates/net"
	"wingmates/world"
)

func serverCommand() *cobra.Command {
	c := &cobra.Command{Use: "server", Short: "Run a dedicated server, with no window", Args: noArguments}
	var flags serverFlags
	flags.add(c.Flags(), true)
	c.Flags().BoolVar(&flags.config.Metrics, "metrics", false, "serve Prometheus metrics at /metrics")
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
		return serve(c.Context(), rules, config)
	})
	return c
}

func serve(ctx context.Context, rules *world.Rules, config net.ServerConfig) error {
	server, err := net.Serve(net.Config{Rules: rules, Web: net.Web{Files: assets.Web()}}, config)
	if err != nil {
		return err
	}
	if why := correction(config.Setup); why != "" {
		config.Log.Warn("advice", "text", why)
	}
	server.Start()
	defer server.Close()
	log := server.Log()

	// A router answers in its own time, so what there is to say about the port can change.
	const lookEvery = 5 * time.Second
	var invites []net.Invite
	var advice []string
	for {
		invites = logNew(invites, server.Invites(), func(i net.Invite) {
			log.Info("listening", "address", i.Address, "link", i.Link, "for", i.For, "version", net.Version)
		})
		advice = logNew(advice, server.Advice(), func(line string) { log.Warn("advice", "text", line) })
		select {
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
