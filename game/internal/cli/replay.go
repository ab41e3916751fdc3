package cli

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"wingmates/game/internal/headless"
	"wingmates/game/internal/replay"
	"wingmates/game/internal/scene"
	"wingmates/game/internal/words"
	"wingmates/world"
)

func replayCommand() *cobra.Command {
	w := window{options: scene.Options{Start: scene.Replay}}
	c := &cobra.Command{Use: "replay FILE", Short: "Watch a replay, or check that it plays back", Args: oneReplay}
	verify := c.Flags().Bool("verify", false, "open no window: play it through, compare its hashes and print the result")
	asJSON := c.Flags().Bool("json", false, "like --verify, with the result as a line of JSON")
	watch := w.command(c, func([]string, *world.Rules) error { return nil }).RunE
	c.RunE = func(c *cobra.Command, args []string) error {
		path := typedPath(args[0])
		data, err := readFile(c.Context(), path, replay.MaxBytes)
		if err != nil {
			return err
		}
		recording, err := replay.Decode(path, data)
		if err != nil {
			return err
		}
		if !*verify && !*asJSON {
			w.options.Replay = recording
			return watch(c, args)
		}
		result, err := headless.Verify(c.Context(), recording)
		if err != nil {
			return fmt.Errorf("%s does not play back: %w", path, err)
		}
		return printResult(c, result, *asJSON)
	}
	return c
}

func printResult(c *cobra.Command, result headless.Result, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(c.OutOrStdout()).Encode(result)
	}
	_, err := fmt.Fprintln(c.OutOrStdout(), result)
	return err
}

func saveReplay(c *cobra.Command, path string, flown headless.Simulated) error {
	data, err := replay.Encode(flown.Recording, flown.Summary)
	if err != nil {
		return err
	}
	file, err := createFile(c.Context(), path)
	if err == nil {
		_, err = file.Write(data)
		err = cmp.Or(err, file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot save the replay as %s (%w); choose another place", path, words.Cause(err))
	}
	return nil
}
