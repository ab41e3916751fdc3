// Package screen owns what all screens share: the stack that they sit on, dialogs, banners, and a
// few rows of widgets.
//
// Each screen is a package below this one: in frontend if it comes before a game, and in ingame if
// it needs a match. A screen does layout and input. It is a struct whose exported fields are all
// that it may use, and its ways out are functions among them. It never opens another screen
// itself: package scene fills in the fields, and so decides what leads where.
package screen
