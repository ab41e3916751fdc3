package meeting_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/peers/meeting/meetingtest"
)

type ear struct {
	*meeting.Subscription
	mu    sync.Mutex
	texts []string
}

func listen(t *testing.T, client *meeting.Client, topic string, points ...*meetingtest.Point) *ear {
	e := &ear{}
	var urls []string
	for _, p := range points {
		urls = append(urls, p.URL)
	}
	e.Subscription = client.Subscribe(urls, topic, func(text string, _ meeting.Point) {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.texts = append(e.texts, text)
	})
	t.Cleanup(e.Close)
	return e
}

func (e *ear) heardAfter(d time.Duration) []string {
	time.Sleep(d)
	synctest.Wait()
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Clone(e.texts)
}

// atOnePoint runs a test with an ear that has just subscribed.
func atOnePoint(t *testing.T, faults meetingtest.Faults, test func(*testing.T, *meetingtest.Point, *ear)) {
	synctest.Test(t, func(t *testing.T) {
		p := &meetingtest.Point{URL: "https://one.test"}
		p.Set(faults)
		test(t, p, listen(t, meetingtest.NewClient(p), "topic", p))
	})
}

func TestMessageWaitsUntilWeListenAndIsNotKeptThere(t *testing.T) {
	atOnePoint(t, meetingtest.Faults{Delay: 40 * time.Millisecond}, func(t *testing.T, p *meetingtest.Point, e *ear) {
		assert.Equal(t, meeting.Connecting, e.State())
		e.Publish(t.Context(), meeting.Everywhere, "hello", meeting.Ordinary)
		e.Publish(t.Context(), meeting.Everywhere, strings.Repeat("x", meeting.MaxText+1), meeting.Urgent)
		assert.Equal(t, []string{"hello"}, e.heardAfter(24*time.Hour))
		assert.Equal(t, meeting.Listening, e.State())
		assert.Len(t, p.Requests("GET"), 1, "it never polls")
		require.Len(t, p.Requests("POST"), 1)
		assert.Equal(t, "https://one.test/topic?cache=no&firebase=no", p.Requests("POST")[0].URL)
	})
}

func TestBadPointCostsNothingWhileAnotherWorks(t *testing.T) {
	for name, faults := range map[string]meetingtest.Faults{
		"down": {Down: true}, "slow": {Delay: time.Hour}, "limited": {Status: 429}, "private": {Status: 403}, "empty": {Status: 200},
		"swallowing": {Lose: func(int) bool { return true }},
		"endless":    {Garble: func(string) string { return strings.Repeat("x", 1<<20) }},
		"wordy":      {Garble: func(string) string { return strings.Repeat("x", meeting.MaxText+1) }},
	} {
		synctest.Test(t, func(t *testing.T) {
			bad, good := &meetingtest.Point{URL: "https://bad.test"}, &meetingtest.Point{URL: "https://good.test"}
			bad.Set(faults)
			e := listen(t, meetingtest.NewClient(bad, good), "topic", bad, good)
			e.Publish(t.Context(), meeting.Everywhere, "hello", meeting.Ordinary)
			assert.Equal(t, []string{"hello"}, e.heardAfter(0), name)
			assert.Equal(t, []string{"hello"}, e.heardAfter(time.Minute), name)
			assert.Equal(t, meeting.Listening, e.State(), name)
		})
	}
}

func TestPointThatFloodsIsReadSlowly(t *testing.T) {
	atOnePoint(t, meetingtest.Faults{}, func(t *testing.T, p *meetingtest.Point, e *ear) {
		synctest.Wait()
		for range 1000 {
			p.Say("noise")
		}
		assert.InDelta(t, 200, len(e.heardAfter(time.Second)), 2)
	})
}

func TestPointThatIsDownIsTriedEverMoreSeldomAndFoundAgain(t *testing.T) {
	atOnePoint(t, meetingtest.Faults{Down: true}, func(t *testing.T, p *meetingtest.Point, e *ear) {
		time.Sleep(10 * time.Minute)
		assert.Equal(t, meeting.Down, e.State())
		assert.InDelta(t, 15, len(p.Requests("GET")), 2)
		p.Set(meetingtest.Faults{})
		e.Publish(t.Context(), meeting.Everywhere, "hello", meeting.Ordinary)
		assert.Equal(t, []string{"hello"}, e.heardAfter(time.Second), "a message does not wait out the back-off")

		time.Sleep(2 * time.Minute)
		p.Set(meetingtest.Faults{Down: true})
		p.Set(meetingtest.Faults{})
		time.Sleep(2 * time.Second)
		p.Say("again")
		assert.Contains(t, e.heardAfter(0), "again")
	})
}

func TestStreamThatDiedUnnoticedIsReplaced(t *testing.T) {
	for within, publish := range map[time.Duration]bool{10 * time.Second: true, 102 * time.Second: false} {
		atOnePoint(t, meetingtest.Faults{}, func(t *testing.T, p *meetingtest.Point, e *ear) {
			time.Sleep(time.Second)
			p.Forget()
			if publish {
				e.Publish(t.Context(), meeting.Everywhere, "lost", meeting.Ordinary)
			}
			time.Sleep(within)
			p.Say("hello")
			assert.Equal(t, []string{"hello"}, e.heardAfter(0))
		})
	}
}

func TestNothingIsAskedForEverLongerAfterA429(t *testing.T) {
	atOnePoint(t, meetingtest.Faults{}, func(t *testing.T, p *meetingtest.Point, e *ear) {
		time.Sleep(time.Second)
		p.Set(meetingtest.Faults{Status: 429})
		for range 20 * 60 {
			e.Publish(t.Context(), meeting.Everywhere, "hello", meeting.Urgent)
			time.Sleep(time.Second)
		}
		assert.Equal(t, meeting.Limited, e.State())
		var pauses []time.Duration
		for i, posts := 1, p.Requests("POST"); i < len(posts); i++ {
			pauses = append(pauses, posts[i].At.Sub(posts[i-1].At))
		}
		assert.Equal(t, []time.Duration{time.Minute, 2 * time.Minute, 4 * time.Minute, 8 * time.Minute}, pauses)
		assert.Len(t, p.Requests("GET"), 1)

		p.Set(meetingtest.Faults{})
		time.Sleep(16 * time.Minute)
		e.Publish(t.Context(), meeting.Everywhere, "at last", meeting.Ordinary)
		assert.Equal(t, []string{"at last"}, e.heardAfter(0))
	})
}

func TestCallersCannotBreakTheLimits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &meetingtest.Point{URL: "https://one.test"}
		client := meetingtest.NewClient(p)
		var ears []*ear
		for i := range 100 {
			ears = append(ears, listen(t, client, fmt.Sprint(i%50), p, p))
		}
		synctest.Wait()
		assert.Len(t, p.Requests("GET"), 8, "subscriptions are few, and shared")
		for _, e := range ears[1:] {
			e.Close()
		}
		for range 48 * 4 {
			for range 60 {
				ears[0].Publish(t.Context(), meeting.Everywhere, "hello", meeting.Urgent)
			}
			time.Sleep(15 * time.Minute)
		}
		posts := p.Requests("POST")
		require.Len(t, posts, 400)
		for i, post := range posts[:200] {
			assert.Greater(t, posts[i+200].At.Sub(post.At), 24*time.Hour)
			assert.GreaterOrEqual(t, posts[i+48].At.Sub(post.At), 10*time.Second)
		}
	})
}

func TestOrdinaryMessagesLeaveRoomForUrgentOnes(t *testing.T) {
	atOnePoint(t, meetingtest.Faults{}, func(t *testing.T, _ *meetingtest.Point, e *ear) {
		for round := range 10 {
			time.Sleep(10 * time.Minute)
			for range 100 {
				e.Publish(t.Context(), meeting.Everywhere, "ordinary", meeting.Ordinary)
			}
			synctest.Wait()
			assert.Equal(t, meeting.Limited, e.State())
			e.Publish(t.Context(), meeting.Everywhere, fmt.Sprint(round), meeting.Urgent)
			assert.Contains(t, e.heardAfter(0), fmt.Sprint(round))
		}
	})
}

func TestAddressesOfMeetingPoints(t *testing.T) {
	for text, want := range map[string]string{
		"HTTPS://Ntfy.Test/": "https://ntfy.test", "http://[::1]:8080/a/": "http://[::1]:8080/a",
		"": "", "ntfy.test": "", "ws://ntfy.test": "", "https://": "", "https://a:b@ntfy.test": "", "https://ntfy.test/?poll=1": "",
	} {
		got, err := meeting.ParseURL(text)
		assert.Equal(t, want, got, text)
		assert.Equal(t, want == "", err != nil, text)
	}
}
