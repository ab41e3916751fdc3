//go:build !windows

package console

import "context"

func attach(ctx context.Context) context.Context { return ctx }
