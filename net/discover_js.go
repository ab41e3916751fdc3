package net

import (
	"context"
	"errors"
)

// A page can send no multicast, and may talk to no server but its own.

func (*Finder) watch(context.Context) {}

func inspect(context.Context, string) (Status, error) {
	return Status{}, errors.New("a browser cannot list a server's rooms; open that server's link instead")
}
