package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"wingmates/game/internal/bot"
	"wingmates/game/internal/headless"
	"wingmates/net"
	"wingmates/world"
)

// maxBots is as many connections as a server takes from one address.
const maxBots = 128

const styleUsage = "skilled, casual, still, erratic or restless"

func botCommand() *cobra.Command {
	c := &cobra.Command{Use: "bot ADDRESS", Short: "Join a game with windowless bots, by its address or code", Args: oneAddress}
	bots := headless.Bots{Count: 1, Seed: 1}
	addGuestFlags(c.Flags(), &bots.Config)
	c.Flags().StringVar(&bots.Config.Nick, "nick", "Bot", "the bots' `NAME`")
	c.Flags().Var(count{&bots.Count, maxBots}, "count", "how many, with a connection each")
	c.Flags().Var(durationFlag{&bots.Duration}, "duration", "how long each stays after joining, such as 20s (default: until interrupted)")
	c.Flags().Var(named{&bots.Style}, "style", styleUsage)
	c.Flags().Var(seedFlag{&bots.Seed}, "seed", "makes their flying repeatable")
	var traces string
	c.Flags().Var(pathFlag{&traces}, "trace", "write each bot's trace to a file in `DIR`")
	c.RunE = withRules(func(c *cobra.Command, args []string, rules *world.Rules) error {
		if err := net.CheckAddress(args[0]); err != nil {
			return usageError{err}
		}
		warnOfNick(c, bots.Config.Nick)
		bots.Address, bots.Config.Rules = args[0], rules
		if net.ReadCode(bots.Address) != "" {
			bots.Config.Services = withSavedServices(c, bots.Config.Services)
		}
		for i := 0; i < bots.Count && traces != ""; i++ {
			file, err := createTrace(c, filepath.Join(traces, fmt.Sprintf("bot-%03d.jsonl", i+1)))
			if err != nil {
				return err
			}
			defer file.Close()
			bots.Traces = append(bots.Traces, file)
		}
		reports, err := bots.Fly(c.Context())
		for _, report := range reports {
			if err := json.NewEncoder(c.OutOrStdout()).Encode(report); err != nil {
				return err
			}
		}
		return err
	})
	return c
}

func simulateCommand() *cobra.Command {
	c := &cobra.Command{Use: "simulate", Short: "Let bots fly one match at full speed, with no window or socket", Args: noArguments}
	var match matchFlags
	match.add(c.Flags())
	bots := 2
	c.Flags().Var(count{&bots, world.MaxAircraft}, "bots", "how many aircraft")
	var style bot.Style
	c.Flags().Var(named{&style}, "style", styleUsage)
	asJSON := c.Flags().Bool("json", false, "print the result as a line of JSON")
	var record string
	c.Flags().Var(pathFlag{&record}, "record", "save the replay as `FILE`")
	c.RunE = withRules(func(c *cobra.Command, _ []string, rules *world.Rules) error {
		setup, err := match.resolve(c, rules)
		if err != nil {
			return err
		}
		warnOfCorrection(c, setup)
		flown, err := headless.Simulate(c.Context(), rules, setup, bots, style)
		if err != nil {
			return err
		}
		if record != "" {
			err = saveReplay(c, record, flown)
		}
		return errors.Join(err, printResult(c, flown.Result, *asJSON))
	})
	return c
}
