//go:build !js

// Build writes the static site into a folder. Run it from the top of the checkout, after `make web`:
//
//	go run ./game/internal/site/build FOLDER
//
// Invites link to the address in the environment variable SITE, or else to wherever the page is served.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"wingmates/game/internal/services"
	"wingmates/game/internal/site"
)

func main() {
	if err := build(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func build(arguments []string) error {
	if len(arguments) != 1 {
		return errors.New("name one folder to write to")
	}
	page := os.DirFS("assets/web")
	program, programErr := fs.ReadFile(page, "wingmates.wasm.gz")
	glue, glueErr := fs.ReadFile(page, "wasm_exec.js")
	if err := errors.Join(programErr, glueErr); err != nil {
		return fmt.Errorf("run `make web` first: %w", err)
	}
	defaults := services.Public()
	defaults.Site = os.Getenv("SITE")
	if _, problems := defaults.Sift(); len(problems) > 0 {
		return errors.New(problems[0])
	}
	return site.Site{Page: page, Program: program, Glue: glue, Services: defaults}.Write(arguments[0])
}
