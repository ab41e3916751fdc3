package world

import (
	"encoding/json"
	"errors"
	"slices"
)

type campaignJSON struct {
	Open     int   `json:"open"`
	Launched stage `json:"launched"`
	Current  stage `json:"current"`
}

// MarshalJSON returns all of the campaign.
func (c Campaign) MarshalJSON() ([]byte, error) {
	return json.Marshal(campaignJSON{c.open, c.launched, c.current})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (c *Campaign) UnmarshalJSON(data []byte) error {
	var read campaignJSON
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	if read.Open < 0 || !read.Launched.valid() || !read.Current.valid() {
		return errors.New("the campaign has a count that is out of range")
	}
	*c = Campaign{read.Open, read.Launched, read.Current}
	return nil
}

func (s stage) valid() bool {
	tooMany := func(p runPilot) bool { return p.Offer.count() > offerSize }
	return s.Run.Won >= 0 && s.Next >= 0 && len(s.Pilots) <= maxRunPilots && !slices.ContainsFunc(s.Pilots, tooMany)
}
