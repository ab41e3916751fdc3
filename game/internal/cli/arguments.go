package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// normaliseArgs returns a command line as cobra needs it: the command first, since only it knows which
// of its flags take a value, and each flag in its proper spelling.
func normaliseArgs(root *cobra.Command, typed []string) ([]string, error) {
	args, haveCommand := make([]string, 0, len(typed)), false
	for i := 0; i < len(typed); i++ {
		if typed[i] == "--" {
			return append(args, typed[i:]...), nil
		}
		name, value, joined := strings.Cut(typed[i], "=")
		switch flag := flagNamed(root, name); {
		case flag == nil && !haveCommand && !strings.HasPrefix(name, "-"):
			args, haveCommand = slices.Insert(args, 0, typed[i]), true
		case flag == nil:
			args = append(args, typed[i])
		case joined:
			args = append(args, "--"+flag.Name+"="+value)
		case flag.NoOptDefVal != "":
			args = append(args, "--"+flag.Name)
		case i+1 == len(typed) || strings.HasPrefix(typed[i+1], "--") && flagNamed(root, typed[i+1]) != nil:
			// An empty shell variable must not make the next flag somebody's password.
			return nil, fmt.Errorf("--%s needs a value", flag.Name)
		default:
			i++
			args = append(args, "--"+flag.Name+"="+typed[i])
		}
	}
	return args, nil
}

// flagNamed finds a flag of any command, also as -nick, --Max_Players, or with the long dash that
// a chat program makes of two short ones.
func flagNamed(root *cobra.Command, word string) *pflag.Flag {
	word, _, _ = strings.Cut(word, "=")
	name := strings.TrimLeft(word, "-–—")
	if name == word {
		return nil
	}
	name = strings.ReplaceAll(strings.ToLower(name), "_", "-")
	for _, command := range slices.Concat(root.Commands(), []*cobra.Command{root}) {
		if flag := command.Flags().Lookup(name); flag != nil {
			return flag
		}
	}
	return nil
}

func noArguments(command *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case command.HasParent():
		return fmt.Errorf("the %s command takes no argument, but was given %q", command.Name(), args[0])
	}
	command.SuggestionsMinimumDistance = 2
	if like := command.SuggestionsFor(args[0]); len(like) > 0 {
		return fmt.Errorf("there is no command %q, but there is %q", args[0], like[0])
	}
	return fmt.Errorf("there is no command %q", args[0])
}

func oneReplay(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("the replay command needs one file, such as best.replay")
	}
	return nil
}

func oneAddress(command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("the %s command needs one address or join code, such as 192.168.1.20 or example.org:21942", command.Name())
	}
	return nil
}
