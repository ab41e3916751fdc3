package game

import (
	"context"
	"fmt"
	"os"

	"wingmates/assets"
	"wingmates/game/internal/page"
	"wingmates/game/internal/platform"
	"wingmates/game/internal/scene"
	"wingmates/net"
	"wingmates/world"
)

// Main joins the game of the server that the page came from, and returns an exit status.
func Main() int {
	if err := visit(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

func visit() error {
	rules, err := world.LoadRules(assets.Rules())
	if err != nil {
		return err
	}
	v, _ := page.Current()
	return scene.Run(context.Background(), scene.Options{
		Platform: platform.ThisBrowser(), Start: scene.Join, Address: v.Link, Trace: page.Trace(), SaveNick: true,
		Config: net.Config{Rules: rules, Nick: v.Nick, Password: v.Password, Room: v.Room, Token: v.Token},
	})
}
