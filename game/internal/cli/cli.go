// Package cli owns the command line. docs/commands.md describes it, and scripts rely on it:
// commands, flags and JSON fields may be added, but never renamed or dropped.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"syscall"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"wingmates/assets"
	"wingmates/game/internal/words"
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

// errReported ends a command that has already said what went wrong.
var errReported = errors.New("already reported")

// longestLine is the most characters in a line of output that quotes the user.
const longestLine = 1000

// Run carries out a command line, and returns the exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := execute(ctx, root, args)
	switch _, usage := errors.AsType[usageError](err); {
	case err == nil, errors.Is(err, context.Canceled), errors.Is(err, syscall.EPIPE):
		return done // neither an interrupt nor a reader that has seen enough is a failure
	case errors.Is(err, errReported):
		return failed
	case words.EndsAsTyped(err):
		fmt.Fprintln(stderr, net.CleanText(err.Error(), longestLine))
		return failed
	case usage:
		printSentence(stderr, err.Error())
		return wrongUsage
	}
	for line := range strings.Lines(err.Error()) {
		printSentence(stderr, line)
	}
	return failed
}

func rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double-click on Windows opens the game
	cobra.EnableCaseInsensitive = true
	root := titleCommand()
	root.AddCommand(playCommand(), hostCommand(), joinCommand(), serverCommand(), botCommand(),
		simulateCommand(), replayCommand(), missionsCommand(), checkCommand(), schemaCommand(), versionCommand())
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	root.SetVersionTemplate("Wingmates {{.Version}}\n")
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()
	return root
}

// execute counts whatever fails before a command begins to run as wrong usage.
func execute(ctx context.Context, root *cobra.Command, typed []string) error {
	command, running := root, false
	root.PersistentPreRun = func(*cobra.Command, []string) { running = true }
	args, err := normaliseArgs(root, typed)
	if err == nil {
		root.SetArgs(args)
		command, err = root.ExecuteContextC(ctx)
	}
	if err != nil && !running {
		return usageError{fmt.Errorf("%w; see '%s --help'", err, command.CommandPath())}
	}
	return err
}

// printSentence prints a text as one clean line, with a capital and a full stop.
func printSentence(to io.Writer, text string) {
	text = net.CleanText(text, longestLine)
	// A line that begins with a file's name or a flag keeps its case.
	if first, _, _ := strings.Cut(text, " "); first != "" && !strings.ContainsAny(first, `.:/\-`) {
		initial, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(initial)) + text[size:]
	}
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	fmt.Fprintln(to, text)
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

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version and the protocol number", Args: noArguments,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(command.OutOrStdout(), "Wingmates", version())
			return err
		},
	}
}

func version() string { return fmt.Sprintf("%s (protocol %d)", net.Version, net.Protocol) }
