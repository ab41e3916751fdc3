// Package cli owns the command line. docs/commands.md describes it, and scripts rely on it:
// commands, flags and JSON fields may be added, but never renamed or dropped.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"wingmates/assets"
	"wingmates/net"
	"wingmates/world"
)

// Exit statuses.
const (
	done       = 0
	failed     = 1
	wrongUsage = 2
)

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usagef(format string, detail string) error { return usageError{fmt.Errorf(format, detail)} }

// errReported ends a command that has already said what went wrong.
var errReported = errors.New("already reported")

// Run carries out a command line, and returns the exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	cobra.MousetrapHelpText = "" // a double-click on Windows opens the game
	root := titleCommand()
	root.AddCommand(playCommand(), hostCommand(), joinCommand(), serverCommand(), botCommand(),
		simulateCommand(), missionsCommand(), checkCommand(), versionCommand())
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	root.SetArgs(append([]string{}, args...)) // nil would mean the process's own
	root.SetOut(stdout)
	root.SetErr(stderr)

	// Whatever fails before a command begins to run is wrong usage.
	running := false
	root.PersistentPreRun = func(*cobra.Command, []string) { running = true }
	command, err := root.ExecuteContextC(ctx)
	switch _, usage := errors.AsType[usageError](err); {
	case err == nil:
		return done
	case errors.Is(err, errReported):
	case !running:
		fmt.Fprintln(stderr, sentence(fmt.Errorf("%w; see '%s --help'", err, command.CommandPath())))
		return wrongUsage
	case usage:
		fmt.Fprintln(stderr, sentence(err))
		return wrongUsage
	default:
		fmt.Fprintln(stderr, sentence(err))
	}
	return failed
}

// sentence returns an error as one clean line, with a capital and a full stop.
func sentence(err error) string {
	const longest = 1000
	line := []rune(net.CleanText(err.Error(), longest))
	// A line that begins with a file's name or a flag keeps its case.
	if first, _, _ := strings.Cut(string(line), " "); first != "" && !strings.ContainsAny(first, `.:/\-`) {
		line[0] = unicode.ToUpper(line[0])
	}
	if strings.HasSuffix(string(line), ".") || strings.HasSuffix(string(line), "?") {
		return string(line)
	}
	return string(line) + "."
}

// withRules adapts a command that needs the built-in rules.
func withRules(run func(*cobra.Command, []string, *world.Rules) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		rules, err := world.LoadRules(assets.Rules())
		if err != nil {
			return fmt.Errorf("the built-in rules are broken: %w", err)
		}
		return run(command, args, rules)
	}
}

func noArguments(command *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case command.HasParent():
		return fmt.Errorf("%s takes no argument, but was given %q", command.Name(), args[0])
	}
	command.SuggestionsMinimumDistance = 2
	if like := command.SuggestionsFor(args[0]); len(like) > 0 {
		return fmt.Errorf("there is no command %q, but there is %q", args[0], like[0])
	}
	return fmt.Errorf("there is no command %q", args[0])
}

func oneAddress(command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("%s needs one address, such as 192.168.1.20", command.Name())
	}
	return nil
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version and the protocol number", Args: noArguments,
		Run: func(command *cobra.Command, _ []string) { fmt.Fprintln(command.OutOrStdout(), "Wingmates", version()) },
	}
}

func version() string { return fmt.Sprintf("%s (protocol %d)", net.Version, net.Protocol) }
