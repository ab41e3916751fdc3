package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"wingmates/net"
	"wingmates/world"
)

// findMission takes a built-in mission's id, or else a file's name.
func findMission(rules *world.Rules, name string) (*world.Mission, error) {
	mission, err := rules.Mission(strings.TrimSpace(name))
	if err == nil {
		return mission, nil
	}
	if _, statErr := os.Stat(name); statErr != nil && !strings.ContainsAny(name, `./\`) {
		return nil, usageError{err}
	}
	return readMission(rules, name)
}

func readMission(rules *world.Rules, path string) (*world.Mission, error) {
	var source []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		source, err = io.ReadAll(io.LimitReader(file, world.MaxMissionBytes+1)) // Compile refuses the extra byte
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot be read (%w); check the name", path, cause(err))
	}
	return rules.Compile(path, source)
}

// cause strips a file error of the operation and the path.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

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
				return errors.New("check needs at least one mission file")
			}
			return nil
		},
		RunE: withRules(func(c *cobra.Command, paths []string, rules *world.Rules) (result error) {
			const longest = 1000
			for _, path := range paths {
				mission, err := readMission(rules, path)
				if err == nil {
					fmt.Fprintln(c.OutOrStdout(), net.CleanText(path+": ok: "+mission.Name, longest))
					continue
				}
				for line := range strings.Lines(err.Error()) {
					fmt.Fprintln(c.ErrOrStderr(), net.CleanText(line, longest))
				}
				result = errReported
			}
			return result
		}),
	}
}
