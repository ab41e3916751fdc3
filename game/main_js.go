package game

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"

	"wingmates/assets"
	"wingmates/game/internal/page"
	"wingmates/game/internal/platform"
	"wingmates/game/internal/scene"
	"wingmates/game/internal/services"
	"wingmates/net"
	"wingmates/world"
)

// Main joins the game that the page names, or opens the title menu if it names none. It returns an exit status.
func Main() int {
	if err := visit(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

func visit() error {
	rules, err := loadRules()
	if err != nil {
		return err
	}
	v, _ := page.Current()
	o := scene.Options{
		Platform: platform.Browser().InThisBrowser(), Start: scene.Join, Address: v.Link, Trace: page.Trace(), SaveNick: true,
		Config: net.Config{Rules: rules, Nick: v.Nick, Password: v.Password, Room: v.Room, Token: v.Token, Watch: v.Watch},
	}
	if v.Static {
		o.Platform, o.Warnings = platform.Site().InThisBrowser(), services.SiteProblems()
	}
	if v.Link == "" {
		o.Start = scene.Title
	}
	return scene.Run(context.Background(), o)
}

// loadRules is most of what a player waits for between the download and the first frame.
func loadRules() (*world.Rules, error) {
	// The list of sprites is needed next, and can be on its way meanwhile.
	go func() { _, _ = fs.Glob(assets.Sprites(), "") }()
	runtime.Gosched()
	// A heap that is still tiny would be collected again and again, on the only thread. A battle needs the room anyway.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	return world.LoadRules(assets.Rules())
}
