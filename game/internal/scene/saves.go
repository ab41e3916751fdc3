package scene

import (
	"fmt"
	"sync"

	"wingmates/game/internal/share"
	"wingmates/game/internal/words"
)

// This file hands the player pictures and replays, without holding up a frame.

// mostSaves bounds the memory that somebody can take by hammering a key.
const mostSaves = 4

// saves is the files that are being made.
type saves struct {
	save    func(share.File) (news string, err error) // replaced in tests
	working sync.WaitGroup
	pending int
	done    chan saved
}

type saved struct {
	news string
	err  error
}

// hand makes a file's contents in the background, and saves it. A later frame says where.
func (a *app) hand(f share.File, contents func() ([]byte, error)) {
	s := a.saves
	if s.pending == mostSaves {
		a.banners.Warn("The last few files are still being saved. Try again in a moment.")
		return
	}
	s.pending++
	s.working.Go(func() {
		var result saved
		f.Data, result.err = contents()
		if result.err == nil {
			result.news, result.err = s.save(f)
		}
		s.done <- result
	})
}

func (a *app) announceSaves() {
	for len(a.saves.done) > 0 {
		result := <-a.saves.done
		a.saves.pending--
		if result.err != nil {
			a.warn([]string{words.Error(result.err)})
			continue
		}
		fmt.Fprintln(a.stderr, result.news) // which outlasts the banner
		a.banners.Add(result.news)
	}
}
