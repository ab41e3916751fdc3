package catalog

import (
	"cmp"
	"slices"

	"wingmates/world"
)

// RewardKind is the sort of thing that stars open, as players read it.
type RewardKind string

// The kinds of reward.
const (
	Aircraft RewardKind = "Aircraft"
	Refit    RewardKind = "Refit"
	Paint    RewardKind = "Paint"
)

// Reward is something that stars open.
type Reward struct {
	Kind        RewardKind
	Index       int // among the rules' aircraft, refits or paints
	Name, Blurb string
	Stars       int
}

// Stars returns how many stars there are to earn.
func (c Catalog) Stars() (stars int) {
	for _, mission := range c.Campaign() {
		stars += len(mission.Goals(world.Normal))
	}
	return stars
}

// Rewards lists all that stars open, in the order in which it opens.
func (c Catalog) Rewards() (rewards []Reward) {
	for i, craft := range c.Crafts() {
		rewards = append(rewards, Reward{Aircraft, i, craft.Name, craft.RoleBlurb, craft.Stars})
	}
	for i, refit := range c.Rules.Refits() {
		rewards = append(rewards, Reward{Refit, i, refit.Name, refit.Blurb, refit.Stars})
	}
	for i, paint := range c.Paints() {
		rewards = append(rewards, Reward{Paint, i, paint.Name, "A new look for every aircraft.", paint.Stars})
	}
	rewards = slices.DeleteFunc(rewards, func(r Reward) bool { return r.Stars == 0 })
	slices.SortStableFunc(rewards, func(a, b Reward) int { return cmp.Compare(a.Stars, b.Stars) })
	return rewards
}

// Next returns the first reward of a kind that so many stars leave locked.
func (c Catalog) Next(kind RewardKind, stars int) (Reward, bool) {
	for _, reward := range c.Rewards() {
		if reward.Kind == kind && reward.Stars > stars {
			return reward, true
		}
	}
	return Reward{}, false
}
