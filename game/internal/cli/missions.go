package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"wingmates/net"
	"wingmates/world"
)

func missionsCommand() *cobra.Command {
	c := &cobra.Command{Use: "missions", Short: "List the built-in missions", Args: noArguments}
	asJSON := c.Flags().Bool("json", false, "print a line of JSON for each")
	c.RunE = withRules(func(c *cobra.Command, _ []string, rules *world.Rules) error {
		table := tabwriter.NewWriter(c.OutOrStdout(), 0, 0, 2, ' ', 0)
		for _, m := range rules.Missions() {
			if !*asJSON {
				fmt.Fprintf(table, "%s\t%s\t%s\n", m.ID, m.Name, strings.Trim(fmt.Sprintf("%v", m.Modes), "[]"))
				continue
			}
			line := struct {
				ID    string       `json:"id"`
				Name  string       `json:"name"`
				Mode  world.Mode   `json:"mode"`
				Modes []world.Mode `json:"modes"`
			}{m.ID, m.Name, m.Modes[0], m.Modes}
			if err := json.NewEncoder(c.OutOrStdout()).Encode(line); err != nil {
				return err
			}
		}
		return table.Flush()
	})
	return c
}

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use: "check FILE...", Short: "Validate mission files",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("the check command needs at least one mission file")
			}
			return nil
		},
		RunE: withRules(func(c *cobra.Command, paths []string, rules *world.Rules) (result error) {
			for _, path := range paths {
				path = typedPath(path)
				mission, err := readMission(c, rules, path)
				if c.Context().Err() != nil {
					return c.Context().Err()
				}
				if err == nil {
					fmt.Fprintln(c.OutOrStdout(), net.CleanText(path+": ok: "+mission.Name, longestLine))
					continue
				}
				for line := range strings.Lines(err.Error()) {
					fmt.Fprintln(c.ErrOrStderr(), net.CleanText(line, longestLine))
				}
				result = errReported
			}
			return result
		}),
	}
}
