package cli

import (
	"github.com/spf13/cobra"

	"wingmates/assets"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of mission files, for editors", Args: noArguments,
		RunE: func(c *cobra.Command, _ []string) error {
			_, err := c.OutOrStdout().Write(assets.MissionSchema())
			return err
		},
	}
}
