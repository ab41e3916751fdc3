// Package console lets a Windows release print to the terminal that started it. Such a release is
// marked as a windowed program, so that a double-click opens no console, and Windows then gives it
// none even when it is started from one. Where there is no terminal, it shows a failure in a message box.
package console

import "context"

// Attach connects standard output and standard error, unless they are redirected, to the parent's
// console if it has one. The context that it returns also ends on Ctrl+C there. Call it before
// anything keeps hold of os.Stdout or os.Stderr. On other systems it only returns ctx.
func Attach(ctx context.Context) context.Context { return attach(ctx) }
