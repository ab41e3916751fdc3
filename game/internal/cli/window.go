package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"wingmates/assets"
	"wingmates/game/internal/console"
	"wingmates/game/internal/platform"
	"wingmates/game/internal/scene"
	"wingmates/net"
	"wingmates/world"
)

// window is a command that opens one.
type window struct {
	options scene.Options
	trace   string
}

// command adds the window's flags to c. Prepare completes the options from the command's own.
func (w *window) command(c *cobra.Command, prepare func(args []string, rules *world.Rules) error) *cobra.Command {
	c.Flags().StringVar(&w.options.Config.Nick, "nick", "", "your `NAME` (default: the one in the settings)")
	c.Flags().Var(pathFlag{&w.options.ConfigDir}, "config-dir", "the `DIR` that holds settings.toml and the scores")
	c.Flags().Var(pathFlag{&w.trace}, "trace", "write a line of JSON for each tick to `FILE`")
	c.RunE = withRules(func(c *cobra.Command, args []string, rules *world.Rules) error {
		if err := prepare(args, rules); err != nil {
			return err
		}
		stderr := console.NewQueue(c.ErrOrStderr())
		defer stderr.Flush()
		c.SetErr(stderr)
		stdout := console.NewQueue(c.OutOrStdout())
		defer stdout.Flush()
		w.options.Stdout, w.options.Stderr = stdout, stderr
		warnOfNick(c, w.options.Config.Nick)
		warnOfCorrection(c, w.options.Server.Setup)
		if w.trace != "" {
			file, err := createTrace(c, w.trace)
			if err != nil {
				return err
			}
			defer file.Close()
			w.options.Trace = file
		}
		w.options.Platform, w.options.Alert = platform.Desktop(), console.Alert
		w.options.Config.Rules, w.options.Config.Web = rules, net.Web{Files: assets.Web()}
		return scene.Run(c.Context(), w.options)
	})
	return c
}

func titleCommand() *cobra.Command {
	w := window{options: scene.Options{Start: scene.Title}}
	return w.command(&cobra.Command{
		Use: "wingmates", Version: version(), Args: noArguments,
		Long: "Wingmates is a co-op shoot-'em-up. With no command it opens the title menu.",
	}, func([]string, *world.Rules) error { return nil })
}

func playCommand() *cobra.Command {
	w := window{options: scene.Options{Start: scene.Play}}
	c := &cobra.Command{Use: "play", Short: "Start flying solo at once", Args: noArguments}
	var match matchFlags
	match.add(c.Flags())
	return w.command(c, func(_ []string, rules *world.Rules) (err error) {
		w.options.Server.Setup, err = match.resolve(c, rules)
		return err
	})
}

func hostCommand() *cobra.Command {
	w := window{options: scene.Options{Start: scene.Host}}
	c := &cobra.Command{Use: "host", Short: "Host a game for friends, and play in it", Args: noArguments}
	var server serverFlags
	server.add(c.Flags(), false)
	addServiceFlags(c.Flags(), &w.options.Config)
	return w.command(c, func(_ []string, rules *world.Rules) (err error) {
		w.options.Server, err = server.resolve(c, rules)
		return err
	})
}

func joinCommand() *cobra.Command {
	w := window{options: scene.Options{Start: scene.Join}}
	c := &cobra.Command{Use: "join ADDRESS", Short: "Join a game, by its address or code", Args: oneAddress}
	addGuestFlags(c.Flags(), &w.options.Config)
	c.Flags().StringVar(&w.options.Config.Listen, "listen", "", "`HOST:PORT` to listen on, should you inherit the game (default: port 21942 or any free one)")
	return w.command(c, func(args []string, _ *world.Rules) error {
		w.options.Address = args[0]
		return asUsage(cmp.Or(net.CheckAddress(args[0]), net.CheckListen(w.options.Config.Listen)))
	})
}
